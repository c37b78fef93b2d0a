import type { EventRegistry } from '../audience/events/registry';
import { subscriptionOf } from '../audience/queries/subscriber-writes';
import { confirmPath, unsubscribeHeaders, unsubscribePath } from '../audience/subscription-links';
import type { Shared } from '../content/content';
import { inLanguage, wordsIn } from '../content/languages/languages';
import { listPhrase } from '../content/list-names';
import type { Destination } from '../delivery/destination';
import type { VisitorMailKind } from '../delivery/queries/visitor-mail';
import { visitorMailLabels } from '../delivery/queries/visitor-mail';
import { unlockedBy } from '../forms/offer';
import { formOf } from '../leads/form-of-lead';
import { fill } from '../lib/placeholders';
import { type MailMessage, sendMail, smtpSecrets } from '../mail/smtp';
import { ownersOf } from '../routing/queries/owners';
import type { MailSettings } from '../settings/mail';
import type { Lead } from '../store/records';
import type { Store } from '../store/store';
import { absolute, acknowledgement } from './acknowledgement';
import { createSignedLinks } from './signed-links';

type Draft = Omit<MailMessage, 'id' | 'to'>;

/**
 * The destinations through which the delivery worker mails visitors. Anyone can enter anyone's address, so these mails
 * contain no submitted text, beyond a plain name in a booking link. They are separate from the configured destinations:
 * exports do not list them, and resending a lead skips them.
 */
export function visitorMail(
  settings: MailSettings,
  store: Store,
  shared: () => Shared,
  siteUrl: () => string,
  events: EventRegistry,
): Destination[] {
  const mailDestination = (
    name: VisitorMailKind,
    compose: (lead: Lead) => Promise<Draft | undefined>,
  ): Destination => ({
    name,
    label: visitorMailLabels[name],
    secrets: smtpSecrets(settings),
    gapMs: 0,
    visitorMailsPerHour: settings.visitorMailsPerHour,
    async send(lead) {
      const draft = await compose(lead);
      if (!draft)
        return { kind: 'failed', reason: 'The subscription was confirmed or ended in the meantime.', needless: true };
      const { vendor, menus } = inLanguage(shared(), lead.source.language);
      const labels = wordsIn(shared(), lead.source.language).mail;
      return sendMail(settings, vendor, {
        ...draft,
        id: `${lead.id}.${name}`,
        to: { name: '', address: lead.fields.email ?? '' },
        replyTo: lead.kind === 'application' ? vendor.email.careers : vendor.email.sales,
        paragraphs: [
          labels.hello,
          ...draft.paragraphs,
          `${labels.signature}\n${labels.policy} ${absolute(menus.places.privacy, siteUrl())}`,
        ],
      });
    },
  });
  const signedLinks = createSignedLinks(store);
  /** The link is signed at send time, so that time spent in the outbox does not shorten its life. */
  const unlockedFor = async ({ shown }: Lead) =>
    shown?.download ? unlockedBy(shown, await signedLinks.issue(shown)) : {};
  return [
    mailDestination('acknowledgement', async (lead) =>
      acknowledgement(lead, shared(), siteUrl(), {
        unlocked: await unlockedFor(lead),
        event: await events.read(lead.shown),
        ownerBookingUrl: (await ownersOf(store.db, [lead.id])).get(lead.id)?.bookingUrl,
        language: lead.source.language,
      }),
    ),
    mailDestination('confirmation', (lead) => confirmation(lead, store, shared(), siteUrl())),
  ];
}

async function confirmation(lead: Lead, { db }: Store, shared: Shared, siteUrl: string): Promise<Draft | undefined> {
  const list = formOf(lead, shared)?.list;
  const subscription = list ? await subscriptionOf(db, lead, list) : undefined;
  if (!subscription?.confirm_token || subscription.state === 'confirmed') return undefined;

  const { language } = lead.source;
  const { mail } = wordsIn(shared, language);
  const placeholders = { list: listPhrase(shared, subscription.list, language) };
  const linkTo = (path: string) => siteUrl + path + (language ? `&language=${language}` : '');
  const unsubscribeUrl = linkTo(unsubscribePath(subscription.unsubscribe_token));
  return {
    subject: fill(mail.confirm.subject, placeholders).replace(/\s+/g, ' '),
    headers: unsubscribeHeaders(unsubscribeUrl),
    paragraphs: [
      fill(mail.confirm.text, placeholders),
      linkTo(confirmPath(subscription.confirm_token)),
      mail.confirm.notYou,
      `${mail.confirm.leave}\n${unsubscribeUrl}`,
    ],
  };
}
