import { claimsOf, type Load, type Old } from './old-modules';
import { pages } from './pages';
import { interactiveWords, scenarios } from './pages/interactive';

type Convert = (load: Load) => object;

/** A value with one number in it becomes a figure and its wording. A range stays as words. */
function claim({ value, label }: Old) {
  const [, before, figure, fraction = '', after] = /^(\D*)(\d+(?:\.(\d+))?)(\D*)$/.exec(value) ?? [];
  if (!figure) return { wording: value, label };
  return {
    figure: Number(figure),
    decimals: fraction.endsWith('0') ? fraction.length : undefined,
    wording: `${before}{figure}${after}`,
    label,
  };
}

function menus(load: Load) {
  const { menus, getStarted, footer } = load('navigation');
  const { privacy, trust, blog, contact } = load('paths').paths;
  return { main: menus, button: getStarted, footer, places: { privacy, trust, blog, contact } };
}

function words(load: Load) {
  const { author, labels } = load('article-page');
  const { datasheetBanner, checklist, timelineTones, scrollRegions } = load('article-parts');
  const regions = { table: `${scrollRegions.table} {number}`, code: `${scrollRegions.code} {number}` };
  return {
    articles: { author, ...labels, ...regions, tones: timelineTones, datasheetBanner, checklist },
    ...interactiveWords(load),
  };
}

function blog(load: Load) {
  const {
    meta,
    hero,
    listing,
    search: { count, ...search },
    newsletter,
  } = load('blog');
  const counts = { none: count(0), oneArticle: count(1), articles: count('{count}') };
  const blocks = [
    { type: 'blog-index', ...hero, listing, search: { ...search, ...counts } },
    { type: 'subscribe', ...newsletter, form: 'subscribe' },
  ];
  return { path: load('paths').paths.blog, name: 'Blog', ...meta, blocks };
}

const resource = (name: string) => (load: Load) => ({ resource: load('paths').resources[name] });

const fixed: Record<string, Convert> = {
  ...pages,
  'pages/blog.yaml': blog,
  'claims.yaml': (load) => Object.fromEntries(claimsOf(load('claims')).map((entry) => [entry.id, claim(entry.claim)])),
  'menus.yaml': menus,
  'redirects.csv': (load) => load('paths').redirects,
  'tags.yaml': (load) => ({ tags: load('blog').tags }),
  'words/en.yaml': words,
  'forms/datasheet.yaml': resource('datasheet'),
  'forms/auraxp-info.yaml': resource('auraxp'),
  'forms/checklist.yaml': resource('checklist'),
};

/** What version 1's modules say of today's documents. Fields that they say nothing of may be left out. */
export const converters = [
  ...Object.entries(fixed).map(([file, convert]) => ({
    name: file,
    convert: (load: Load) => ({ [file]: convert(load) }),
  })),
  { name: 'scenarios/', convert: scenarios },
];
