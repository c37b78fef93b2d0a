import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../../app/context';
import { knownLanguage, languageOfForm } from '../../content/languages/languages';
import { findForm } from '../../forms/form';
import { unlockedBy } from '../../forms/offer';
import { sendBusy, sendPage } from '../../publishing/replies';
import { visitFormPage } from '../../reports/form-page-visit';
import { asksToConfirm } from '../submission';
import { bookingLinkFor } from './booking';
import { type FormRoute, hasExpired, refuseLink, signedLinkIn } from './offer-routes';
import { visitSource } from './visit-source';

/** Pages for browsers without JavaScript: a form that normally opens in a dialog, and the thank-you page. */
export async function formPages(app: FastifyInstance, context: Context): Promise<void> {
  const { site, siteUrl, connections, formArchive, signedLinks, events } = context;

  app.get<FormRoute>('/forms/:form', async (request, reply) => {
    const form = await formArchive.find(request.params.form, undefined).catch(() => 'unknown' as const);
    if (form === 'unknown') return sendBusy(reply);
    if (!form) return reply.callNotFound();
    const source = visitFormPage(context, request, form, visitSource(request.query, request, siteUrl()));
    const language = languageOfForm(site.shared(), request.query, source.page);
    return sendPage(reply, site, { kind: 'form', language, form: form.id, submissionId: randomUUID(), source });
  });

  app.get<FormRoute>('/forms/:form/thanks', async (request, reply) => {
    const { params, query } = request;
    const link = await signedLinkIn(request, context);
    if (query.token && (!link || hasExpired(link)))
      return refuseLink(reply, site, params.form, link ? 'expired' : 'broken');
    const form = link?.form ?? (await formArchive.find(params.form, query.revision));
    if (!form) return reply.callNotFound();
    const { forms } = site.shared();
    const event = await events.find(form);
    // The next page may load analytics, which would report this address as its referrer.
    if (query.sent || query.token) reply.header('referrer-policy', 'no-referrer');
    return sendPage(reply, site, {
      kind: 'thanks',
      language: knownLanguage(site.shared(), query.language),
      form: form.id,
      shown: form.revision === findForm(forms, form.id)?.revision ? undefined : form,
      unlocked: link && unlockedBy(form, await signedLinks.issue(form, link.issuedAt), event),
      eventOver: event?.over,
      bookingUrl: form.kind === 'sales' ? await bookingLinkFor(query.sent, context) : undefined,
      confirm: asksToConfirm(form, connections.destinations()) || undefined,
    });
  });
}
