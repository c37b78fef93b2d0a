import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { byId, shortText, textOf } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { campaignKey, nameLimit, otherName } from '../leads/campaign-keys';
import { publicAddress } from '../publishing/public-address';
import { type CampaignLinkRow, deleteLink, listLinks, saveLink } from './queries/campaign-links';

const name = textOf(nameLimit)
  .transform((typed) => campaignKey(typed))
  .refine((key) => key !== otherName, 'must not hold a mail address')
  // Mail programs drop a full stop at the end of a link, and other punctuation can be read as starting a new parameter.
  .refine((key) => /^[\p{L}\p{M}\p{N}.-]*$/u.test(key) && !key.endsWith('.'), 'use letters, digits and hyphens');
const neededName = name.refine(Boolean, 'give a name');

const link = z.object({
  path: shortText,
  campaign: neededName,
  source: neededName,
  medium: name.default(''),
  content: name.default(''),
});

function describeLink({ site, siteUrl }: RequestContext, row: CampaignLinkRow) {
  const { id, path, campaign, source, medium, content } = row;
  const parameters = { utm_source: source, utm_medium: medium, utm_campaign: campaign, utm_content: content };
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  const url = new URL(`${path}?${query}`, siteUrl()).href;
  const { pages, redirect } = site.served();
  return {
    id,
    url,
    path,
    campaign,
    source,
    medium,
    madeAt: row.made_at,
    isBroken: !pages.has(path) && !redirect(path),
  };
}

export const campaignLinksApi = {
  list: get('/campaign-links', 'reports').handler(async ({ context }) => ({
    links: (await listLinks(context.store.db)).map((row) => describeLink(context, row)),
    pages: [...context.site.served().pages].sort(),
    hasSiteUrl: Boolean(publicAddress(context.settings, context.site.shared().vendor)),
  })),

  add: post('/campaign-links', 'reports', { changes: ['/campaign-links'] })
    .input(link)
    .handler(async ({ context, input }) => {
      if (!context.site.served().pages.has(input.path))
        throw httpError(409, 'That page is not published. Choose another.');
      return describeLink(context, await saveLink(context.store.db, input));
    }),

  remove: post('/campaign-links/{id}/remove', 'reports', { changes: ['/campaign-links'] })
    .input(byId)
    .handler(async ({ context, input }) => {
      await deleteLink(context.store.db, input.id);
    }),
};
