import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { readPauses } from '../delivery/queries/pauses';
import { shortText } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { outcomeOf } from '../mail/outcome';
import { type MailMessage, sendMail, smtpSecrets } from '../mail/smtp';
import { publicAddress } from '../publishing/public-address';
import { listAccount } from '../settings/mail';
import { listMail } from '../store/mail-schema';
import { unknownList } from './lists';
import { mailingContentOf, mailingMessage, sampleReader } from './mailing-message';
import { controlMailing, mailingSteps, startMailing } from './mailings';
import { leadMailIsWaiting } from './queries/mailing-outbox';
import { audienceOf } from './queries/mailings';
import { listMailings, problemsOf } from './queries/progress';

const mailing = z.object({
  article: shortText,
  list: shortText,
  whole: z.union([z.boolean(), z.stringbool()]).optional(),
});
/** A mailing that has been started, to a list or to the registrants of an event. */
const started = z.object({ article: shortText, list: shortText });
const rowsShown = 20;
const changes = ['/mailings', '/mailings/draft', '/events/{id}', '/events/{id}/draft'] as const;

/** Allows the mail's inline styles and the site's pictures, and nothing else. */
const previewPolicy = (siteUrl: string) =>
  `default-src 'none'; style-src 'unsafe-inline'; img-src ${new URL(siteUrl).origin}; frame-ancestors 'self'`;

function requireContent({ site, siteUrl }: RequestContext, input: z.infer<typeof mailing>) {
  const mistake = unknownList(site.shared().lists, input.list);
  if (mistake) throw httpError(400, mistake);
  const content = mailingContentOf(site.served(), input, siteUrl());
  if (!content) throw httpError(404, 'That article is not published.');
  return content;
}

export function requireMail({ connections }: RequestContext) {
  const mail = connections.mail();
  if (!mail) throw httpError(409, 'Mail is not connected. An admin connects it in Settings › Connections.');
  return mail;
}

/** Why no mailing can be sent just now, if there is a reason. */
async function holdUpOf({
  store: { db },
  connections,
}: RequestContext): Promise<'account' | 'unreachable' | 'lead-mail' | null> {
  const pauses = await readPauses(db);
  const own = pauses.find(({ destination }) => destination === listMail);
  if (own) return own.cause === 'rate' ? 'unreachable' : 'account';
  return pauses.length > 0 && (await leadMailIsWaiting(db, connections.mail()?.visitorMailsPerHour ?? 0))
    ? 'lead-mail'
    : null;
}

export const sendingState = async (context: RequestContext) => ({
  /** Null if no mail is set up. */
  perMinute: context.connections.mail()?.listMailsPerMinute ?? null,
  /** Where the mail's links would lead, if the site has no public address. */
  localLinks: publicAddress(context.settings, context.site.shared().vendor) ? null : context.siteUrl(),
  holdUp: await holdUpOf(context),
});

/** Sends a copy that was built for the caller's own address, at once. */
export async function sendTest(context: RequestContext, message: MailMessage) {
  const { email } = context.actor;
  const account = listAccount(requireMail(context));
  if (!email) throw httpError(409, 'The shared token has no address. Sign in as yourself to get a test.');
  const test = { ...message, id: `${randomUUID()}.test`, subject: `[Test] ${message.subject}` };
  const { kind, reason } = await outcomeOf({ secrets: smtpSecrets(account) }, () =>
    sendMail(account, context.site.shared().vendor, test),
  );
  if (kind !== 'delivered') throw httpError(424, reason ?? 'The mail server did not take it.');
  return { to: email };
}

export const mailingsApi = {
  list: get('/mailings', 'subscribers').handler(async ({ context }) => {
    const { store, site } = context;
    const { articles } = site.served().snapshot;
    return {
      ...(await sendingState(context)),
      articles: articles
        .toSorted((one, other) => Date.parse(other.published) - Date.parse(one.published))
        .map(({ slug, title }) => ({ slug, title })),
      mailings: await listMailings(store.db, rowsShown),
    };
  }),

  draft: get('/mailings/draft', 'subscribers')
    .input(mailing)
    .handler(async ({ context, input }) => {
      const content = requireContent(context, input);
      const { subject, paragraphs } = mailingMessage(content, sampleReader());
      return {
        subject,
        text: paragraphs.join('\n\n'),
        isCut: content.isCut,
        ...(await audienceOf(context.store.db, input)),
      };
    }),

  /** The mail as an HTML page, for a frame. */
  preview: get('/mailings/preview', 'subscribers')
    .input(mailing)
    .handler(({ context, input }) => {
      const { html } = mailingMessage(requireContent(context, input), sampleReader());
      context.reply.headers({
        'content-security-policy': previewPolicy(context.siteUrl()),
        'x-frame-options': 'SAMEORIGIN',
      });
      // This disables the links: a sandboxed frame may not open a new tab.
      return new Blob([html.replace('<head>', '<head><base target="_blank">')], { type: 'text/html; charset=utf-8' });
    }),

  problems: get('/mailings/problems', 'subscribers')
    .input(started)
    .handler(({ context, input }) => problemsOf(context.store.db, input, rowsShown)),

  sendTest: post('/mailings/test', 'subscribers')
    .input(mailing)
    .handler(({ context, input }) =>
      sendTest(context, mailingMessage(requireContent(context, input), sampleReader(context.actor.email ?? ''))),
    ),

  send: post('/mailings/send', 'subscribers', { changes })
    .input(mailing)
    .handler(async ({ context, input }) => {
      const { article, list } = requireContent(context, input);
      requireMail(context);
      return { queued: await startMailing(context.store, context.actor, article, list, input.whole) };
    }),

  control: post('/mailings/steer', 'subscribers', { changes })
    .input(started.extend({ step: z.enum(mailingSteps) }))
    .handler(async ({ context: { store, actor }, input: { step, ...mailing } }) => {
      if (!(await controlMailing(store, actor, mailing, step))) throw httpError(409, 'This mailing has already ended.');
    }),
};
