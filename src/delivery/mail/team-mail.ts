import { z } from 'zod';
import { formOf } from '../../leads/form-of-lead';
import { readResume } from '../../leads/queries/read';
import { isExample } from '../../lib/example-address';
import type { SendOutcome } from '../../mail/outcome';
import { type MailMessage, sendMail, smtpSecrets } from '../../mail/smtp';
import { type MailSettings, mailSettings, mailVariables, oauthCredentials } from '../../settings/mail';
import { emailKey } from '../../store/keys';
import type { Lead } from '../../store/records';
import { type ConnectOptions, describeDestination, type Journal } from '../destination';
import { linkToLead } from '../lead-link';
import { mailMethods } from './methods';
import { mailTokens } from './oauth';
import { careersRecipients } from './recipients';
import { teamMessage } from './team-message';

/** Mails each lead to sales, and each application to careers with its resume. */
export const teamMail = describeDestination({
  name: 'email',
  label: 'Team mail',
  summary: 'Mails each lead to your team. The site also sends its replies, invitations and alerts this way.',
  variables: mailVariables,
  turnedOnBy: 'SMTP_URL',
  methods: mailMethods,
  defaultForms: 'all',
  mapping: { hint: 'The mail shows every field under the form’s label. Add a field here to give it another label.' },
  erasureAdvice: 'Erase them in the mailboxes that are told of new leads (email) too.',
  whileUnusable: { visitorMailsPerHour: 1 },
  connect(env, options) {
    const oauth = oauthCredentials(env);
    const mail = mailSettings(env, options.hostRule, oauth && mailTokens(oauth, options));
    return (
      mail && {
        mail,
        visitorMailsPerHour: mail.visitorMailsPerHour,
        gapMs: 0,
        secrets: smtpSecrets(mail),
        addresses: {
          SMTP_URL: mail.url,
          ...(mail.listUrl && { LIST_SMTP_URL: mail.listUrl }),
          ...(oauth && { SMTP_OAUTH_TOKEN_URL: oauth.tokenUrl }),
        },
        send: (lead, journal) => send(mail, options, lead, journal),
      }
    );
  },
});

const nobodyForApplications =
  'The careers address is also that of sales, who may not see applications. Add a recruiter under People.';

const progressSchema = z
  .object({
    accepted: z.array(z.string()),
    /** Why each refused address was refused. */
    refused: z.record(z.string(), z.string()),
    /** Every recipient got the mail, so a resend goes to all of them again. */
    reachedAll: z.boolean(),
  })
  .catch(() => ({ accepted: [], refused: {}, reachedAll: false }));

/** A retry, or a resend of a failed delivery, mails only the recipients who do not have the message yet. */
async function send(mail: MailSettings, options: ConnectOptions, lead: Lead, journal?: Journal): Promise<SendOutcome> {
  const to =
    lead.kind === 'application' ? await careersRecipients(options.db(), mail, options.shared().vendor) : mail.sales;
  if (to.length === 0) return { kind: 'retry', reason: nobodyForApplications };
  const everyone = to.map(({ address }) => emailKey(address));
  const saved = await journal?.read();
  let { accepted, refused, reachedAll } = progressSchema.parse(saved?.progress);
  if (saved?.isResend) [accepted, refused] = [reachedAll ? [] : accepted, {}];

  const only = to
    .map(({ address }) => address)
    .filter((each) => !accepted.includes(emailKey(each)) && !refused[emailKey(each)]);
  const sent = only.length ? await sendWithResume(mail, options, lead, { to, only }) : undefined;
  const { refusals = [] } = sent ?? {};
  // Not every recipient was refused by name, so the message as a whole failed.
  if (sent && sent.kind !== 'delivered' && refusals.length < only.length) return sent;

  for (const key of only.map(emailKey)) {
    const refusal = refusals.find(({ address }) => emailKey(address) === key);
    if (!refusal) accepted.push(key);
    else if (refusal.kind === 'failed') refused[key] = refusal.reason;
  }
  const deferred = refusals.filter(({ kind }) => kind === 'retry');
  const problems = [
    ...everyone.filter((address) => refused[address]).map((address) => `${address} is refused. ${refused[address]}`),
    ...deferred.map(({ address, reason }) => `${address} is deferred. ${reason}`),
  ];
  reachedAll = problems.length === 0;
  // If every recipient was refused, our account may be the cause. The refusals are then not saved, so that all
  // recipients are tried again once it is fixed.
  const mayBeAccount = accepted.length + deferred.length === 0;
  if (saved || everyone.length > 1)
    await journal?.write({ accepted, refused: mayBeAccount ? {} : refused, reachedAll });
  if (reachedAll) return sent ?? { kind: 'delivered' };

  const reason = `Accepted for ${accepted.length} of ${everyone.length}. ${problems.join(' ')}`;
  return {
    kind: deferred.length ? 'retry' : 'failed',
    reason,
    mayBeAccount,
    pause: deferred.find(({ pause }) => pause)?.pause,
  };
}

async function sendWithResume(
  mail: MailSettings,
  { db, shared, fieldMap, deskUrl, settings }: ConnectOptions,
  lead: Lead,
  recipients: Required<Pick<MailMessage, 'to' | 'only'>>,
) {
  const content = (lead.resume && (await readResume(db(), lead.id))) ?? undefined;
  const link = linkToLead(await deskUrl(), lead);
  const form = formOf(lead, shared());
  const sendWith = (resume?: Buffer) =>
    sendMail(mail, shared().vendor, {
      ...teamMessage(lead, { form, fieldMap, link, resume, zone: settings.timeZone }),
      ...recipients,
    });

  const withResume = await sendWith(content);
  if (!content) return withResume;
  // A server may accept mail for the example careers address although nobody gets it, so the stored resume must stay.
  if (withResume.kind === 'delivered') return { ...withResume, carriedFile: !recipients.only.every(isExample) };
  if (!withResume.tooLarge) return withResume;
  const withoutResume = await sendWith();
  return withoutResume.kind === 'delivered'
    ? { ...withoutResume, reason: `Sent without the resume. ${withResume.reason}` }
    : withoutResume;
}
