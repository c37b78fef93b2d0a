import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Context } from '../app/context';
import { findForm } from '../forms/form';
import { readSource, sourceInQuery } from '../forms/source';
import { isCrossSite } from '../http/same-site';

const beacon = z.looseObject({ path: z.string() });
const openBeacon = z.object({ form: z.string() });

export async function viewApi(app: FastifyInstance, { views, site, siteUrl }: Context): Promise<void> {
  // `navigator.sendBeacon` sends a string as text/plain, so that type is parsed as JSON here.
  app.addContentTypeParser('text/plain', { parseAs: 'string' }, app.getDefaultJsonParser('remove', 'remove'));

  app.post('/api/views', { bodyLimit: 16 * 1024 }, async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { data: view } = beacon.safeParse(request.body);
    if (!view) return reply.code(400).send({ errors: { path: 'path must be text, such as "/contact".' } });

    if (!isCrossSite(request, siteUrl())) {
      const inQuery = sourceInQuery(/\?[^#]*/.exec(view.path)?.[0] ?? '');
      const { path: page, campaign: utm_campaign, source: utm_source, referrer } = view;
      views.count(
        { ...inQuery, ...readSource({ page, utm_campaign, utm_source, referrer }) },
        view.beginsVisit === true,
      );
    }
    return reply.code(204).send();
  });

  app.post('/api/opens', { bodyLimit: 1024 }, async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { data: open } = openBeacon.safeParse(request.body);
    if (!open) return reply.code(400).send({ errors: { form: 'form must be text, such as "contact".' } });

    const form = findForm(site.shared().forms, open.form);
    if (form && !isCrossSite(request, siteUrl())) views.countOpen(form);
    return reply.code(204).send();
  });
}
