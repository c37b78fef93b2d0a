import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { readPauses } from '../delivery/queries/pauses';
import type { MailingDraft, Mailings } from '../desk/contract';
import { httpError, shortText } from '../desk/inputs';
import { outcomeOf } from '../mail/outcome';
import { sendMail, smtpSecrets } from '../mail/smtp';
import { listAccount } from '../settings/mail';
import { listIds, listMail } from '../store/mail-schema';
import { needs } from '../team/access';
import { mailingContentOf, mailingMessage, sampleReader } from './mailing-message';
import { controlMailing, mailingSteps, startMailing } from './mailings';
import { leadMailIsWaiting } from './queries/mailing-outbox';
import { audienceOf, listMailings, problemsOf } from './queries/mailings';

const mailingIn = z.object({ article: shortText, list: z.enum(listIds) });
const shown = 20;

/** The mail's own styles, and nothing else. */
const previewPolicy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

export function mailingRoutes(app: FastifyInstance, { settings, site, store, siteUrl }: DeskContext): void {
  const { db } = store;
  const rule = needs('subscribers');

  function issueIn(given: unknown) {
    const issue = mailingContentOf(site.served().snapshot, mailingIn.parse(given), siteUrl());
    if (!issue) throw httpError(404, 'That article is not published.');
    return issue;
  }

  function requireMail() {
    if (!settings.mail) throw httpError(409, 'No mail is set up here. The operator sets SMTP_URL.');
    return settings.mail;
  }

  async function holdUp(): Promise<Mailings['holdUp']> {
    const pauses = await readPauses(db);
    const own = pauses.find(({ destination }) => destination === listMail);
    if (own) return own.cause === 'rate' ? 'unreachable' : 'account';
    return pauses.length > 0 && (await leadMailIsWaiting(db, settings.mail?.visitorMailsPerHour ?? 0))
      ? 'lead-mail'
      : null;
  }

  app.get('/api/mailings', rule, async (): Promise<Mailings> => {
    const { articles } = site.served().snapshot;
    return {
      perMinute: settings.mail?.listMailsPerMinute ?? null,
      localLinks: settings.siteUrl ? null : siteUrl(),
      holdUp: await holdUp(),
      articles: articles
        .toSorted((one, other) => Date.parse(other.published) - Date.parse(one.published))
        .map(({ slug, title }) => ({ slug, title })),
      mailings: await listMailings(db, shown),
    };
  });

  app.get('/api/mailings/draft', rule, async ({ query }): Promise<MailingDraft> => {
    const { subject, paragraphs } = mailingMessage(issueIn(query), sampleReader());
    return { subject, text: paragraphs.join('\n\n'), ...(await audienceOf(db, mailingIn.parse(query))) };
  });

  app.get('/api/mailings/preview', rule, async ({ query }, reply) => {
    const { html } = mailingMessage(issueIn(query), sampleReader());
    reply.headers({ 'content-security-policy': previewPolicy, 'x-frame-options': 'SAMEORIGIN' });
    // In a sandboxed frame, a link that asks for a new tab does nothing.
    return reply.type('text/html; charset=utf-8').send(html.replace('<head>', '<head><base target="_blank">'));
  });

  app.get('/api/mailings/problems', rule, async ({ query }) => problemsOf(db, mailingIn.parse(query), shown));

  app.post('/api/mailings/test', rule, async ({ actor, body }) => {
    const issue = issueIn(body);
    const mail = requireMail();
    if (!actor.email) throw httpError(409, 'The shared token has no address. Sign in as yourself to get a test.');
    const account = listAccount(mail);
    const letter = mailingMessage(issue, sampleReader(actor.email));
    const test = { ...letter, id: `${randomUUID()}.test`, subject: `[Test] ${letter.subject}` };
    const { kind, reason } = await outcomeOf({ secrets: smtpSecrets(account) }, () =>
      sendMail(account, issue.shared.vendor, test),
    );
    if (kind !== 'delivered') throw httpError(424, reason ?? 'The mail server did not take it.');
    return { to: actor.email };
  });

  app.post('/api/mailings/send', rule, async ({ actor, body }) => {
    const { article, list } = issueIn(body);
    requireMail();
    return { queued: await startMailing(store, actor, article, list) };
  });

  app.post('/api/mailings/steer', rule, async ({ actor, body }) => {
    const { step, ...mailing } = mailingIn.extend({ step: z.enum(mailingSteps) }).parse(body);
    if (!(await controlMailing(store, actor, mailing, step)))
      throw httpError(409, 'This mailing has already finished.');
    return {};
  });
}
