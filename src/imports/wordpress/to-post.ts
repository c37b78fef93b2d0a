import { decodeAddress } from '../../content/addresses';
import { moment } from '../../content/articles/dates';
import { wordsIn } from '../posts/html';
import type { Post } from '../posts/post';
import { toHtml } from './markup';
import { allNamed, type Entry, metaOf, metaValue, pathOf, textOf } from './read-export';
import { type Survey, whyHidden } from './survey';

const date = moment('Date');

/** WordPress gives the site's own time and UTC. Their difference is its zone, which keeps the day that it showed. */
function momentOf(item: Entry, field: string): string | undefined {
  const [local = '', utc] = [field, `${field}_gmt`].map((name) => textOf(item, name).replace(' ', 'T'));
  const minutes = Math.round((Date.parse(`${local}Z`) - Date.parse(`${utc}Z`)) / 60_000);
  const offset = Math.abs(minutes) <= 14 * 60 && new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  if (local.startsWith('0000')) return;
  return date.safeParse(offset ? `${local}${minutes < 0 ? '-' : '+'}${offset}` : local.slice(0, 10)).data;
}

function addressesOf(item: Entry, { base }: Survey, content: string): string[] {
  const [id, slug] = [textOf(item, 'wp:post_id'), textOf(item, 'wp:post_name')];
  const short = [`${base}/?p=${id}`, ...(textOf(item, 'wp:post_type') === 'page' ? [`${base}/?page_id=${id}`] : [])];
  const link = textOf(item, 'link') ? pathOf(textOf(item, 'link')) : `${short[0]}`;
  if (link.includes('?')) return [...new Set([link, ...short])];

  const at = slug ? link.toLowerCase().lastIndexOf(slug.toLowerCase()) : -1;
  const earlier = metaOf(item).flatMap(({ key, value }) =>
    key === '_wp_old_slug' && value && at >= 0 ? link.slice(0, at) + value + link.slice(at + slug.length) : [],
  );
  const parts = content.split('<!--nextpage-->', 100).map((_, part) => `${link.replace(/\/$/, '')}/${part + 1}/`);
  return [...new Set([link, ...short, ...earlier, ...parts.slice(1)])];
}

/** An SEO plugin's description is a template if it has `%` variables. */
const descriptionOf = (item: Entry) =>
  [
    textOf(item, 'excerpt:encoded'),
    ...['_yoast_wpseo_metadesc', 'rank_math_description', '_aioseo_description'].map((key) => metaValue(item, key)),
  ].find((text) => text && !/%\w+%/.test(text)) ?? '';

export function toPost(item: Entry, site: Survey): Post {
  const [id, content] = [textOf(item, 'wp:post_id'), textOf(item, 'content:encoded')];
  const [hidden, addresses] = [whyHidden(item), addressesOf(item, site, content)];
  const notes: Post['notes'] = [];
  const fields = new Set(
    metaOf(item).flatMap(({ key, value }) => (value && !/^(_|footnotes$|enclosure$|rank_math)/.test(key) ? key : [])),
  );
  if (fields.size) notes.push({ outcome: 'left out', what: `Its custom fields: ${[...fields].join(', ')}.` });
  if (textOf(item, 'wp:is_sticky') === '1')
    notes.push({ outcome: 'advice', what: 'It was sticky. To feature it here, give it a place on the index.' });
  if (
    metaValue(item, '_yoast_wpseo_meta-robots-noindex') === '1' ||
    metaValue(item, 'rank_math_robots').includes('noindex')
  )
    notes.push({ outcome: 'advice', what: 'Search engines were asked not to list it. Here they may.' });

  if (metaValue(item, '_elementor_data').length > 2)
    notes.push({
      outcome: 'left out',
      what: 'Its Elementor layout. Only the text that Elementor saved in the post is read.',
    });

  const terms = (domain: string) =>
    allNamed(item, 'category').filter(
      ({ attributes }) => attributes.domain === domain && attributes.nicename !== 'uncategorized',
    );
  const coverId = metaValue(item, '_thumbnail_id');
  const cover = site.attachments.get(coverId)?.url;
  if (Number(coverId) > 0 && !cover)
    notes.push({ outcome: 'left out', what: 'Its cover, which is not in the export.' });
  const emptyBlocks = new Set<string>();
  const html = toHtml(content, { site, id, footnotes: metaValue(item, 'footnotes'), notes, emptyBlocks });
  if (emptyBlocks.size)
    notes.push({ outcome: 'left out', what: `Blocks that WordPress filled in: ${[...emptyBlocks].join(', ')}.` });
  const login = textOf(item, 'dc:creator');
  const isUndated = hidden && textOf(item, 'wp:post_date_gmt').startsWith('0000');
  return {
    key: `wordpress ${site.home.replace(/^https?:\/\/(www\.)?|\/$/g, '')} ${id || addresses[0]}`,
    kind: textOf(item, 'wp:post_type') === 'page' ? 'page' : 'article',
    title: wordsIn(textOf(item, 'title')),
    description: wordsIn(descriptionOf(item)),
    slug: decodeAddress(textOf(item, 'wp:post_name')),
    path: addresses[0]?.includes('?') ? undefined : addresses[0],
    published: isUndated ? undefined : momentOf(item, 'wp:post_date'),
    updated: momentOf(item, 'wp:post_modified'),
    hidden,
    author: site.authors.get(login) || login,
    tags: [...terms('category'), ...terms('post_tag')].map(({ text }) => wordsIn(text)),
    cover,
    addresses,
    html,
    notes,
  };
}
