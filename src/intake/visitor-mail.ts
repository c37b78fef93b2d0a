import { subscriptionOf } from '../audience/queries/subscriber-writes';
import { confirmPath, unsubscribeHeaders, unsubscribePath } from '../audience/subscription-links';
import type { Shared } from '../content/content';
import { inLanguage, wordsIn } from '../content/languages/languages';
import type { Destination } from '../delivery/destination';
import type { VisitorMailKind } from '../delivery/queries/visitor-mail';
import { visitorMailLabels } from '../delivery/queries/visitor-mail';
import { unlockedBy } from '../forms/offer';
import { formOf } from '../leads/form-of-lead';
import { fill } from '../lib/placeholders';
import { type MailMessage, sendMail, smtpSecrets } from '../mail/smtp';
import type { MailSettings } from '../settings/mail';
import type { Lead } from '../store/records';
import type { Store } from '../store/store';
import { absolute, acknowledgement } from './acknowledgement';
import { createSignedLinks } from './signed-links';

type Draft = Omit<MailMessage, 'id' | 'to'>;

/**
 * The worker's lanes for mail to visitors. Anyone can type anyone's address, so these mails hold nothing that was typed.
 * They are not among the configured destinations: no export lists them, and a lead's resend leaves them alone.
 */
export function visitorMail(
  settings: MailSettings,
  store: Store,
  shared: () => Shared,
  siteUrl: () => string,
): Destination[] {
  const lane = (name: VisitorMailKind, write: (lead: Lead) => Promise<Draft | undefined>): Destination => ({
    name,
    label: visitorMailLabels[name],
    secrets: smtpSecrets(settings),
    gapMs: 0,
    visitorMailsPerHour: settings.visitorMailsPerHour,
    async send(lead) {
      const draft = await write(lead);
      if (!draft)
        return { kind: 'failed', reason: 'The subscription was confirmed or ended in the meantime.', needless: true };
      const { vendor, menus } = inLanguage(shared(), lead.source.language);
      const words = wordsIn(shared(), lead.source.language).mail;
      return sendMail(settings, vendor, {
        ...draft,
        id: `${lead.id}.${name}`,
        to: { name: '', address: lead.fields.email ?? '' },
        replyTo: lead.kind === 'application' ? vendor.email.careers : vendor.email.sales,
        paragraphs: [
          words.hello,
          ...draft.paragraphs,
          `${words.signature}\n${words.policy} ${absolute(menus.places.privacy, siteUrl())}`,
        ],
      });
    },
  });
  const passes = createSignedLinks(store);
  /** A link's days count from the mail, however long that waited. */
  const unlockedFor = async ({ shown }: Lead) =>
    shown?.download ? unlockedBy(shown, shared().forms, await passes.issue(shown)) : {};
  return [
    lane('acknowledgement', async (lead) =>
      acknowledgement(lead, shared(), siteUrl(), await unlockedFor(lead), lead.source.language),
    ),
    lane('confirmation', (lead) => confirmation(lead, store, shared(), siteUrl())),
  ];
}

async function confirmation(lead: Lead, { db }: Store, shared: Shared, siteUrl: string): Promise<Draft | undefined> {
  const list = formOf(lead, shared)?.list;
  const subscription = list && (await subscriptionOf(db, lead, list));
  if (!subscription?.confirm_token || subscription.state === 'confirmed') return undefined;

  const { language } = lead.source;
  const { mail, subscriptions } = wordsIn(shared, language);
  const named = { list: subscriptions.lists[subscription.list] };
  const linkTo = (path: string) => siteUrl + path + (language ? `&language=${language}` : '');
  const unsubscribeUrl = linkTo(unsubscribePath(subscription.unsubscribe_token));
  return {
    subject: fill(mail.confirm.subject, named).replace(/\s+/g, ' '),
    headers: unsubscribeHeaders(unsubscribeUrl),
    paragraphs: [
      fill(mail.confirm.text, named),
      linkTo(confirmPath(subscription.confirm_token)),
      mail.confirm.notYou,
      `${mail.confirm.leave}\n${unsubscribeUrl}`,
    ],
  };
}
