import type { Shared } from '../content/content';
import { eventInMail, wordedFor } from '../content/event-wording';
import { formIn, inLanguage, wordsIn } from '../content/languages/languages';
import { bookingLink, buyerIn, isPlainName } from '../forms/booking';
import type { CurrentEvent } from '../forms/event';
import { formShownTo } from '../forms/form';
import { defaultLinkDays, type Unlocked } from '../forms/offer';
import { fill } from '../lib/placeholders';
import type { MailMessage } from '../mail/smtp';
import type { Lead } from '../store/records';

export const absolute = (href: string, siteUrl: string) => new URL(href, siteUrl).href;

/** Anyone can enter anyone's address, so the link takes a typed name only if nothing else could be hidden in it. */
function bookingLinkToMail({ fields }: Pick<Lead, 'fields'>, pages: (string | null | undefined)[]) {
  const { name = '', email } = buyerIn(fields);
  return bookingLink(pages, { name: isPlainName(name) ? name : undefined, email });
}

interface Particulars {
  unlocked?: Unlocked;
  event?: CurrentEvent;
  ownerBookingUrl?: string | null;
  language?: string;
}

/** Builds the mail that a visitor gets after sending a form. The editor also uses this for its preview. */
export function acknowledgement(
  lead: Pick<Lead, 'form' | 'kind' | 'shown' | 'fields'>,
  shared: Shared,
  siteUrl: string,
  { unlocked, event, ownerBookingUrl, language }: Particulars,
): Omit<MailMessage, 'id' | 'to'> {
  const words = wordsIn(shared, language);
  const { mail: labels, forms: formLabels } = words;
  const shown = formShownTo(lead, shared.forms);
  const form = shown && wordedFor(formIn(shared, shown, language), event, words);
  const { resource, download, acknowledgement: custom } = form ?? {};
  const about = event && eventInMail(lead.form, event, words, siteUrl, language);
  const days = download?.days ?? defaultLinkDays;
  const time = days === 1 ? labels.day : fill(labels.days, { count: days });
  const booking = lead.kind === 'lead' && bookingLinkToMail(lead, [ownerBookingUrl, shared.vendor.bookingUrl]);
  return {
    subject: (custom?.subject ?? labels[lead.kind].subject).replace(/\s+/g, ' '),
    paragraphs: [
      custom?.text ?? labels[lead.kind].text,
      ...(about?.paragraphs ?? []),
      unlocked?.download &&
        `${download?.label ?? formLabels.download}:\n${absolute(unlocked.download, siteUrl)}${language ? `&language=${language}` : ''}\n${fill(labels.linkLasts, { time })}`,
      resource && `${resource.label}:\n${absolute(resource.href, siteUrl)}`,
      booking && `${inLanguage(shared, language).salesForms.bookingInMail}\n${booking}`,
      labels.reply,
      fill(labels[lead.kind].notYou, { site: siteUrl }),
    ],
    attachments: about?.attachments,
  };
}
