import { createHash } from 'node:crypto';
import type { Context } from '../../app/context';
import type { Shared } from '../../content/content';
import { eventInMail } from '../../content/event-wording';
import { inLanguage, wordsIn } from '../../content/languages/languages';
import { type CurrentEvent, eventAt } from '../../forms/event';
import { fill } from '../../lib/placeholders';
import type { MailMessage } from '../../mail/smtp';
import { eventIdOf, type Mailing, registrantsList } from '../../store/mail-schema';
import type { Db } from '../../store/schema';
import { currentEvent, findEvent, type StoredEvent } from '../queries/events';
import type { Recipient } from '../queries/mailing-outbox';
import { findMailing } from '../queries/mailings';
import { unsubscribeHeaders } from '../subscription-links';
import { reminderStands } from './reminders';
import { stopPath } from './stop-page';

/** What a marketer writes to the registrants of an event. */
export interface Message {
  subject: string;
  text: string;
  /** Adds the event's time and links, and its calendar file. */
  withDetails: boolean;
}

/** What every copy of a mailing about an event has in common. */
export interface EventMailContent {
  mailing: Mailing;
  event: StoredEvent;
  /** Undefined for a reminder, which has the site's own words. */
  message?: Message;
  shared: Shared;
  siteUrl: string;
}

const digestOf = (...parts: unknown[]) => createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** The same words about an unchanged event are the same mailing, so sending them again reaches only those who lack them. */
export const mailingOf = (
  { id, sequence, details }: StoredEvent,
  { subject, text, withDetails }: Message,
): Mailing => ({
  article: `message:${digestOf(subject, text, withDetails, sequence, details.recording)}`,
  list: registrantsList(id),
});

/** Returns undefined for a reminder that must no longer go. */
export async function eventMailContentOf(
  { store: { db }, site, siteUrl }: Context,
  mailing: Mailing,
): Promise<EventMailContent | undefined> {
  const event = await findEvent(db, `${eventIdOf(mailing)}`);
  const { message } = (await findMailing(db, mailing)) ?? {};
  if (!event || !(message || reminderStands(event, mailing))) return;
  return {
    mailing,
    event,
    message: message ? JSON.parse(message) : undefined,
    shared: site.shared(),
    siteUrl: siteUrl(),
  };
}

/** Builds one registrant's copy. Like the acknowledgement, it is plain text and holds nothing that they typed. */
export async function registrantMessage(db: Db, content: EventMailContent, to: Recipient): Promise<MailMessage> {
  const { mailing, shared, siteUrl } = content;
  const { form, details, uid, sequence } = content.event;
  const { email, unsubscribeToken, revision, language } = to;
  // A registrant from an earlier release may have the event in their calendar under another UID.
  const event: CurrentEvent =
    (revision && (await currentEvent(db, revision))) || eventAt(Date.now(), { ...details, uid, sequence });
  const [words, { vendor, menus }] = [wordsIn(shared, language), inLanguage(shared, language)];
  const named = (text: string) => fill(text, { event: event.title });
  const { subject, text, withDetails } = content.message ?? {
    subject: named(words.events.reminderSubject),
    text: `${words.mail.hello}\n\n${words.events.reminder}`,
    withDetails: true,
  };
  const about = withDetails ? eventInMail(form, event, words, siteUrl, language) : undefined;
  const stopUrl = siteUrl + stopPath(unsubscribeToken, language);
  return {
    id: `${digestOf(mailing.article, unsubscribeToken)}.event`,
    to: { name: '', address: email },
    replyTo: vendor.email.sales,
    subject,
    headers: unsubscribeHeaders(stopUrl),
    paragraphs: [
      text,
      ...(about?.paragraphs ?? []),
      `${words.mail.signature}\n${words.mail.policy} ${new URL(menus.places.privacy, siteUrl)}`,
      `${named(words.events.reason)}\n${stopUrl}`,
    ],
    attachments: about?.attachments,
  };
}
