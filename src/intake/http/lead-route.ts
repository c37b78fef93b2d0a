import { randomUUID } from 'node:crypto';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../../app/context';
import { languageOfForm, wordsIn } from '../../content/languages/languages';
import { bookingLink, buyerIn } from '../../forms/booking';
import type { FieldErrors } from '../../forms/fields';
import { findForm } from '../../forms/form';
import { offersSomething, unlockedBy } from '../../forms/offer';
import type { FormReply } from '../../forms/reply';
import { isTicked } from '../../forms/rules';
import { networkOf } from '../../http/network';
import { isCrossSite } from '../../http/same-site';
import { wantsJson } from '../../publishing/replies';
import { withinDeadline } from '../../store/deadline';
import type { NewLead } from '../../store/records';
import { asksToConfirm, fitsForm, validateSubmission } from '../submission';
import { acceptForms, type Body, textMaxBytes } from './body';
import { isMultipart, readMultipart } from './multipart';
import { createRateLimit } from './rate-limit';
import { reasons, refuse } from './refusals';
import { createUploadBudget, type Reservation } from './upload-budget';
import { visitSource } from './visit-source';

const retryAfterSeconds = 5;
const signingTimeoutMs = 500;

/** The lead is saved by the time a link is signed, so a failure to sign must not fail the request. */
const ifSigned = (token: Promise<string>) => withinDeadline(token, signingTimeoutMs).catch(() => {});

export async function leadApi(app: FastifyInstance, context: Context): Promise<void> {
  const { settings, site, store, leadSaver, formArchive, signedLinks, events, log, siteUrl } = context;
  const uploadBudget = createUploadBudget();
  const rateLimit = createRateLimit(store, settings.leadsPerMinute);

  await acceptForms(app);

  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (isCrossSite(request, siteUrl())) return refuse(reply, site, 403, { form: reasons.otherSite });
  });

  app.setErrorHandler<FastifyError>((err, _request, reply) => {
    const { statusCode = 500 } = err;
    // Only server errors are logged. A parser's message can quote the body, so it is never logged or sent.
    if (statusCode >= 500) log.error({ err }, 'lead request failed');
    const reason = statusCode === 413 ? reasons.tooLarge : statusCode < 500 ? reasons.unreadable : reasons.unavailable;
    return refuse(reply, site, statusCode, { form: reason });
  });

  app.addHook('onResponse', async (_request, reply) => context.leadReplies.inc({ status: reply.statusCode }));

  app.post('/api/leads', { bodyLimit: textMaxBytes }, async (request, reply) => {
    if (!isMultipart(request)) return receive({ input: Object(request.body) }, request, reply);
    let reservation: Reservation | undefined;
    try {
      const body = await readMultipart(request, (bytes, evict) => {
        reservation = uploadBudget.reserve(bytes, networkOf(request.ip), evict);
        return reservation;
      });
      return await receive(body, request, reply);
    } finally {
      reservation?.release();
    }
  });

  async function saveWithinRateLimit(lead: NewLead, address: string) {
    const seconds = await rateLimit(address);
    if (seconds) return { seconds };
    const receipt = await leadSaver.save(lead);
    if (!receipt.repeat) log.info({ lead: lead.id, form: lead.form, held: lead.held }, 'lead stored');
    context.wakeWorker();
    return receipt;
  }

  async function receive(
    body: Body,
    request: FastifyRequest,
    reply: FastifyReply,
    isCaughtUp = false,
  ): Promise<FastifyReply> {
    const { input, resume, tooLarge, crowdedOut } = body;
    if (crowdedOut) reply.header('retry-after', retryAfterSeconds);
    const form = await formArchive.find(input.form, input.formRevision).catch(() => 'unknown' as const);
    const shared = site.shared();
    const source = visitSource(input, request, siteUrl());
    const language = languageOfForm(shared, request.query, source.page);
    const { resumeTooLarge } = wordsIn(shared, language).forms.errors;
    const sizeError = tooLarge === 'resume' ? { resume: resumeTooLarge } : { form: reasons.tooLarge };
    if (form === 'unknown')
      return refuse(reply.header('retry-after', retryAfterSeconds), site, 503, { form: reasons.unavailable });
    if (!form) {
      if (crowdedOut) return refuse(reply, site, 503, { form: reasons.crowded });
      return tooLarge ? refuse(reply, site, 413, sizeError) : refuse(reply, site, 422, { form: reasons.unknownForm });
    }

    const isOldRevision = form.revision !== findForm(shared.forms, form.id)?.revision;
    const submission = { form, input, source, language, resume, plain: !wantsJson(request) };
    const { lead, values, errors, submissionId } = await validateSubmission(submission, shared);
    if (!isCaughtUp && !input.formRevision && !fitsForm(input, { values, errors })) {
      // A program names no revision, and may be using one that was published through another instance a moment ago.
      await site.catchUpShared(store);
      return receive(body, request, reply, true);
    }
    const refuseWithForm = (
      status: number,
      jsonErrors: FieldErrors,
      display: Pick<FormReply, 'errors' | 'problem'>,
    ) => {
      // After a 503, a slow store may still commit the lead. Retrying under a new id would then store a duplicate.
      const retryId = submissionId ?? (status === 503 ? '' : randomUUID());
      const formState = { form: form.id, source, values, consent: isTicked(input.consent), submissionId: retryId };
      return refuse(reply, site, status, jsonErrors, {
        kind: 'form',
        language,
        ...formState,
        ...(isOldRevision && { shown: form }),
        ...display,
      });
    };

    if (crowdedOut) return refuseWithForm(503, { form: reasons.crowded }, { problem: { kind: 'unavailable' } });
    if (tooLarge) {
      const display = tooLarge === 'resume' ? sizeError : undefined;
      return refuseWithForm(413, sizeError, { errors: display, problem: { kind: 'too-large' } });
    }
    if (!lead) return refuseWithForm(422, errors, { errors });

    // This comes first, so that the lead is stored with its event known. A late one is stored too.
    const event = await events.find(form);
    const receipt = await withinDeadline(saveWithinRateLimit(lead, request.ip)).catch((err) =>
      log.error({ err, lead: lead.id, form: form.id }, 'lead not stored'),
    );
    if (!receipt) {
      reply.header('retry-after', retryAfterSeconds);
      return refuseWithForm(503, { form: reasons.unavailable }, { problem: { kind: 'unavailable' } });
    }
    if ('seconds' in receipt) {
      reply.header('retry-after', receipt.seconds);
      return refuseWithForm(
        429,
        { form: reasons.overCap(receipt.seconds) },
        { problem: { kind: 'over-cap', ...receipt } },
      );
    }

    const token = offersSomething(form) && (await ifSigned(signedLinks.issue(form)));
    const bookingUrl =
      form.kind === 'sales' && bookingLink([receipt.ownerBookingUrl, shared.vendor.bookingUrl], buyerIn(lead.fields));
    if (!wantsJson(request)) {
      const sent = bookingUrl && (await ifSigned(signedLinks.issueForLead(receipt.id)));
      const query = `${new URLSearchParams({
        ...(token ? { token } : isOldRevision && { revision: `${form.revision}` }),
        ...(language && { language }),
        ...(sent && { sent }),
      })}`;
      return reply.redirect(`/forms/${form.id}/thanks${query && `?${query}`}`, 303);
    }
    return reply.code(receipt.repeat ? 200 : 201).send({
      id: receipt.id,
      ...(asksToConfirm(form, context.connections.destinations()) && { confirm: true }),
      ...(token && { unlocked: unlockedBy(form, token, event) }),
      ...(event?.over && { eventOver: true }),
      ...(bookingUrl && { bookingUrl }),
    });
  }
}
