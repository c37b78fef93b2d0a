import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import type { CampaignLink, CampaignLinks } from '../desk/contract';
import { httpError, idIn, shortText, textOf } from '../desk/inputs';
import { campaignKey, nameLimit, otherName } from '../leads/campaign-keys';
import { needs } from '../team/access';
import { type CampaignLinkRow, deleteLink, listLinks, saveLink } from './queries/campaign-links';

const name = textOf(nameLimit)
  .transform((typed) => campaignKey(typed))
  .refine((key) => key !== otherName, 'must not hold a mail address')
  // Mail programs end a link before its last full stop, and a visit reads these marks as the start of a parameter.
  .refine((key) => /^[\p{L}\p{M}\p{N}.-]*$/u.test(key) && !key.endsWith('.'), 'use letters, digits and hyphens');
const neededName = name.refine(Boolean, 'give a name');

const link = z.object({
  path: shortText,
  campaign: neededName,
  source: neededName,
  medium: name.default(''),
  content: name.default(''),
});

export function campaignLinkRoutes(
  app: FastifyInstance,
  { store: { db }, site, siteUrl, settings }: DeskContext,
): void {
  function shown({ id, path, campaign, source, medium, content, made_at }: CampaignLinkRow): CampaignLink {
    const parameters = { utm_source: source, utm_medium: medium, utm_campaign: campaign, utm_content: content };
    const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
    const url = new URL(`${path}?${query}`, siteUrl()).href;
    const { pages, redirect } = site.served();
    return { id, url, path, campaign, source, medium, madeAt: made_at, isBroken: !pages.has(path) && !redirect(path) };
  }

  app.get(
    '/api/campaign-links',
    needs('reports'),
    async (): Promise<CampaignLinks> => ({
      links: (await listLinks(db)).map(shown),
      pages: [...site.served().pages].sort(),
      hasSiteUrl: Boolean(settings.siteUrl),
    }),
  );

  app.post('/api/campaign-links', needs('reports'), async ({ body }) => {
    const given = link.parse(body);
    if (!site.served().pages.has(given.path)) throw httpError(409, 'That page is not published. Choose another.');
    return shown(await saveLink(db, given));
  });

  app.post('/api/campaign-links/:id/remove', needs('reports'), async (request) => {
    await deleteLink(db, idIn(request));
    return {};
  });
}
