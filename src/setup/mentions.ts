import type { Data } from '../content/data';
import { claimsQuotedIn } from '../content/kinds/claims';
import { isWording } from '../content/map-texts';
import { fieldsOf } from '../render/references';
import type { CheckedSite } from './checked-site';

const found = new WeakMap<Data, { claims: string[]; wording: string }>();

function mentionsIn(file: string, data: Data) {
  let mentions = found.get(data);
  if (!mentions) {
    // A copy is looked into, so that its fields are forgotten with it.
    const fields = fieldsOf(file, { ...data });
    const shown = fields.flatMap(({ text, meta }) => (meta.control === 'claim' ? text : []));
    const wording = fields.flatMap(({ text, meta }) => (isWording(meta) ? text : [])).join('\n');
    mentions = { claims: [...shown, ...claimsQuotedIn(data)], wording };
    found.set(data, mentions);
  }
  return mentions;
}

const pageFiles = ({ content }: CheckedSite) => Object.keys(content.pages).map((name) => `pages/${name}.yaml`);

/** The pages, and those of these articles, that show a claim. */
export const pagesWithClaim = (site: CheckedSite, articles: string[], id: string) =>
  [...pageFiles(site), ...articles].flatMap((file) => {
    if (!mentionsIn(file, site.live[file] ?? {}).claims.includes(id)) return [];
    const { title, path = '/' } = site.describe(file);
    return { title: path === '/' ? 'Home' : title, path };
  });

/** Whether the menus or any page have a name in their wording. */
export const isNamed = (site: CheckedSite, name: string) =>
  ['menus.yaml', ...pageFiles(site)].some((file) => mentionsIn(file, site.live[file] ?? {}).wording.includes(name));
