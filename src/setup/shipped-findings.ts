import { createHash } from 'node:crypto';
import { listIn, type Sources, textIn } from '../content/data';
import { withFigure } from '../content/kinds/claims';
import { unconfirmed } from '../content/kinds/unconfirmed';
import { kindOf } from '../content/read-content';
import { counted } from '../lib/wording';
import type { CheckedSite } from './checked-site';
import { type Finding, type Line, type Ours, onScreen, those } from './finding';
import { isNamed, pagesWithClaim } from './mentions';

// The default name is stored as a hash, so that the build of a renamed site does not contain it.
const defaultNameHash = '77ff5ed3ece40010';

const isDefaultName = (name: string) =>
  createHash('sha256').update(name.trim().toLowerCase()).digest('hex').startsWith(defaultNameHash);

export const entriesIn = (sources: Sources, list: Ours['list']) =>
  listIn(sources[unconfirmed.files], list).map((entry) => `${entry}`.trim());

/** The files of the articles on the site that have one of these titles, and no author of the company's own. */
export const articlesTitled = (live: Sources, titles: string[]) =>
  Object.entries(live).flatMap(([file, data]) =>
    kindOf(file) === 'articles' && !data.draft && !data.author && titles.includes(textIn(data, 'title') ?? '')
      ? file
      : [],
  );

const countOpen = (items: Line[]) => items.filter(({ ours }) => !ours?.isConfirmed).length;

/** A finding that counts things is confirmed once they all are. */
export const isConfirmed = ({ ours, items }: Finding) => (items ? countOpen(items) === 0 : Boolean(ours?.isConfirmed));

/**
 * Reports what is still as it came with the site. What was confirmed since the release was built is among them, marked
 * so, because a confirmation can be taken back.
 */
export function shippedFindings(site: CheckedSite, shipped: Sources, isQuick: boolean): Finding[] {
  const { content, live, at, describe } = site;
  const { vendor, brand, claims, pages } = content;
  const entries = (list: Ours['list']) => [...new Set([...entriesIn(shipped, list), ...entriesIn(live, list)])];
  const oursOf = (list: Ours['list'], entry: string): Ours | undefined =>
    entries(list).includes(entry) ? { list, entry, isConfirmed: !entriesIn(live, list).includes(entry) } : undefined;
  const [name, logo, offices] = ['name', 'logo', 'offices'].map((entry) => oursOf('company', entry));
  const shippedCities = listIn(shipped['vendor.yaml'], 'offices').map((office) => textIn(Object(office), 'city'));
  const cities = vendor.offices.flatMap(({ city, street }) => (!street && shippedCities.includes(city) ? city : []));

  const products = entries('products').flatMap((product): Finding | [] => {
    const about = { group: 'company', blocks: true, ours: oursOf('products', product) } as const;
    if (isNamed(site, product)) {
      const place = {
        ...onScreen('replace', `?${new URLSearchParams({ q: product })}`),
        where: 'Rename it everywhere',
      };
      return { ...about, title: `${product} is a product name that came with the site`, place };
    }
    const page = Object.entries(pages).find(([, { path }]) => path.split('/').includes(product.toLowerCase()));
    if (!page) return [];
    const title = `The address ${page[1].path} still has the product’s old name`;
    return { ...about, title, place: at(`pages/${page[0]}.yaml`, 'path') };
  });

  const articleFiles = articlesTitled(live, entries('articles'));
  const articles = articleFiles.map((file) => ({
    title: describe(file).title,
    place: { ...at(file), where: 'Open' },
    ours: oursOf('articles', textIn(live[file], 'title') ?? ''),
  }));

  // Whoever says how a figure was measured has stood behind it.
  const figures = Object.entries(claims).flatMap(([id, claim]) => {
    const { value, label, measured } = withFigure(claim);
    const ours = oursOf('claims', `${id} = ${value}`);
    if (!ours || measured) return [];
    const place = { ...at('claims.yaml', id, claim.figure === undefined ? 'wording' : 'figure'), where: 'Change' };
    return {
      title: `${value} ${label}`,
      place,
      ours,
      shownOn: isQuick ? undefined : pagesWithClaim(site, articleFiles, id),
    };
  });

  return those([
    name &&
      isDefaultName(vendor.name) &&
      !vendor.keepDefaultName && {
        group: 'company',
        blocks: true,
        title: `${vendor.name} is the company name that came with the site`,
        place: at('vendor.yaml', 'name'),
        ours: name,
      },
    logo &&
      !brand.logo &&
      !brand.icon && {
        group: 'company',
        blocks: true,
        title: 'The logo is the one that came with the site',
        place: at('brand.yaml', 'logo'),
        ours: logo,
      },
    offices &&
      cities.length > 0 && {
        group: 'company',
        blocks: true,
        title: `The site says that you have an office in ${cities.join(' and in ')}`,
        place: at('vendor.yaml', 'offices'),
        ours: offices,
      },
    ...products,
    figures.length > 0 && {
      group: 'content',
      blocks: true,
      title: `${counted(countOpen(figures) || figures.length, 'claim')} about your product came with the site`,
      text: 'Buyers will hold you to them. Confirm each that is true of your product, and change or remove the rest.',
      place: at('claims.yaml'),
      items: figures,
    },
    articles.length > 0 && {
      group: 'content',
      blocks: true,
      title: `${counted(countOpen(articles) || articles.length, 'article')} under your company’s name came with the site`,
      text: 'Read each, and keep it if you stand behind it. Or hide them all for now.',
      place: onScreen('articles'),
      items: articles,
      hides: 'articles',
    },
  ]);
}
