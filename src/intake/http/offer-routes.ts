import { basename } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { lookup } from 'mime-types';
import type { Context } from '../../app/context';
import { wordsIn } from '../../content/languages/languages';
import { type Form, findForm } from '../../forms/form';
import { calendarOf, endOf, eventOf, usualLinkDays } from '../../forms/offer';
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

/** The form that a request's token was issued for, and when. */
export async function signedLinkIn(
  { params, query }: FastifyRequest<FormRoute>,
  { signedLinks, formArchive }: Context,
) {
  const pass = await signedLinks.read(query.token);
  const form = pass && (await formArchive.find(params.form, pass.revision));
  return form && form.revision === pass.revision ? { form, issuedAt: pass.issuedAt } : undefined;
}

const daysSince = (time: number) => (Date.now() - time) / dayMs;

export const hasExpired = ({ form, issuedAt }: { form: Form; issuedAt: number }) =>
  daysSince(issuedAt) > (form.download?.days ?? usualLinkDays);

export function refuseLink(reply: FastifyReply, site: Site, id: string, why: 'broken' | 'expired' | 'withdrawn') {
  const { links } = wordsIn(site.shared()).forms;
  const mayAskAgain = findForm(site.shared().forms, id) && why !== 'withdrawn';
  const link = mayAskAgain ? { label: links.again, href: `/forms/${id}` } : undefined;
  return sendPage(reply.code(why === 'broken' ? 404 : 410), site, {
    kind: 'notice',
    title: links.title,
    text: links[why],
    link,
  });
}

/** The gated file and the calendar file, for those who hold a link to them. */
export async function offerRoutes(app: FastifyInstance, context: Context): Promise<void> {
  const { site, store, siteUrl } = context;

  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  });

  app.get<FormRoute>('/forms/:form/download', async (request, reply) => {
    const id = request.params.form;
    const pass = await signedLinkIn(request, context);
    const file = pass?.form.download?.file;
    if (!file) return refuseLink(reply, site, id, 'broken');
    if (hasExpired(pass)) return refuseLink(reply, site, id, 'expired');
    const media = await openMedia(site, store, file);
    if (!media) return refuseLink(reply, site, id, 'withdrawn');
    return asFile(reply, basename(file), lookup(file) || undefined)
      .header('content-length', media.size)
      .send(media.body);
  });

  app.get<FormRoute>('/forms/:form/event.ics', async (request, reply) => {
    const id = request.params.form;
    const pass = await signedLinkIn(request, context);
    const event = pass && eventOf(pass.form, site.shared().forms);
    if (!event) return refuseLink(reply, site, id, 'broken');
    if (hasExpired(pass) && endOf(event) < Date.now()) return refuseLink(reply, site, id, 'expired');
    return asFile(reply, `${id}.ics`, calendarType).send(calendarOf(id, event, siteUrl()));
  });
}
