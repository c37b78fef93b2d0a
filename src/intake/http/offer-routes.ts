import { basename } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { lookup } from 'mime-types';
import type { Context } from '../../app/context';
import { languageOfForm, wordsIn } from '../../content/languages/languages';
import { calendarOf } from '../../forms/event';
import { type Form, findForm } from '../../forms/form';
import { defaultLinkDays, unlockedBy } from '../../forms/offer';
import { asFile } from '../../http/as-file';
import { calendarType } from '../../lib/calendar';
import { openMedia } from '../../publishing/open-media';
import { sendPage } from '../../publishing/replies';
import type { Site } from '../../publishing/site';
import { dayMs } from '../../store/schema';

export interface FormRoute {
  Params: { form: string };
  Querystring: Record<string, unknown>;
}

/** Verifies the request's token, and returns the form revision that it was issued for and the time of issue. */
export async function signedLinkIn(
  { params, query }: FastifyRequest<FormRoute>,
  { signedLinks, formArchive }: Context,
) {
  const signedLink = await signedLinks.read(query.token);
  const form = signedLink && (await formArchive.find(params.form, signedLink.subject));
  return form && form.revision === signedLink.subject ? { form, issuedAt: signedLink.issuedAt } : undefined;
}

const daysSince = (time: number) => (Date.now() - time) / dayMs;

export const hasExpired = ({ form, issuedAt }: { form: Form; issuedAt: number }) =>
  daysSince(issuedAt) > (form.download?.days ?? defaultLinkDays);

export function refuseLink(reply: FastifyReply, site: Site, id: string, reason: 'broken' | 'expired' | 'withdrawn') {
  const language = languageOfForm(site.shared(), reply.request.query);
  const { links } = wordsIn(site.shared(), language).forms;
  const mayAskAgain = findForm(site.shared().forms, id) && reason !== 'withdrawn';
  const link = mayAskAgain ? { label: links.again, href: `/forms/${id}` } : undefined;
  return sendPage(reply.code(reason === 'broken' ? 404 : 410), site, {
    kind: 'notice',
    language,
    title: links.title,
    text: links[reason],
    link,
  });
}

/** Serves a form's gated download and its calendar file to visitors who have a signed link. */
export async function offerRoutes(app: FastifyInstance, context: Context): Promise<void> {
  const { site, store, siteUrl, events, signedLinks } = context;

  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  });

  app.get<FormRoute>('/forms/:form/download', async (request, reply) => {
    const id = request.params.form;
    const signedLink = await signedLinkIn(request, context);
    const file = signedLink?.form.download?.file;
    if (!file) return refuseLink(reply, site, id, 'broken');
    if (hasExpired(signedLink)) return refuseLink(reply, site, id, 'expired');
    const media = await openMedia(site, store, file);
    if (!media) return refuseLink(reply, site, id, 'withdrawn');
    return asFile(reply, basename(file), lookup(file) || undefined)
      .header('content-length', media.size)
      .send(media.body);
  });

  app.get<FormRoute>('/forms/:form/event.ics', async (request, reply) => {
    const id = request.params.form;
    const signedLink = await signedLinkIn(request, context);
    const event = signedLink && (await events.find(signedLink.form));
    if (!event) return refuseLink(reply, site, id, 'broken');
    if (hasExpired(signedLink) && event.over) return refuseLink(reply, site, id, 'expired');
    return asFile(reply, `${id}.ics`, calendarType).send(calendarOf(id, event, siteUrl()));
  });

  // A reloaded page asks for these, since the event may have changed after the form was sent.
  app.get<FormRoute>('/forms/:form/links', async (request, reply) => {
    const signedLink = await signedLinkIn(request, context);
    if (!signedLink) return reply.code(404).send({});
    const { form, issuedAt } = signedLink;
    const event = await events.find(form);
    if (hasExpired(signedLink) && event?.over) return reply.code(410).send({});
    return { unlocked: unlockedBy(form, await signedLinks.issue(form, issuedAt), event), eventOver: event?.over };
  });
}
