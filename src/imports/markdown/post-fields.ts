import { Parser } from 'htmlparser2';
import { micromark } from 'micromark';
import { timeOf } from '../../content/articles/dates';
import { indiaZone, isTimeZone } from '../../lib/time-zones';
import type { Post } from '../posts/post';
import { readDate, splitDatedName } from './dates';
import { at, type Fields, fieldsOf, isNo, isYes, listOf, plainName, textOf } from './front-matter';
import { wordsIn } from './jekyll';
import type { Place, Program } from './program';

/** The names that the three programs and their common themes use, the most telling first. */
const names = {
  date: [
    'date',
    'pubDate',
    'pubDatetime',
    'publishDate',
    'publishedDate',
    'publishedAt',
    'datePublished',
    'published',
    'created',
  ],
  updated: [
    'lastmod',
    'updatedDate',
    'last_modified_at',
    'modDatetime',
    'updateDate',
    'updated',
    'updatedAt',
    'lastUpdated',
    'modified',
  ],
  expiry: ['expiryDate', 'unpublishDate'],
  summary: ['summary', 'excerpt', 'subtitle'],
  cover: [
    'cover',
    'coverImage',
    'heroImage',
    'featuredImage',
    'featureImage',
    'image',
    'images',
    'header',
    'banner',
    'thumbnail',
    'ogImage',
  ],
  picture: ['image', 'src', 'path', 'url', 'feature', 'overlay_image', 'teaser'],
  aliases: ['aliases', 'alias', 'redirect_from'],
  /** Read with the address or the pictures, or of no meaning outside the old theme. */
  other: ['slug', 'url', 'permalink', 'media_subpath', 'img_path', 'layout', 'type', 'params'],
};

/** The text of some HTML. */
export function textIn(html: string): string {
  let text = '';
  new Parser({ ontext: (more) => (text += more) }).end(html);
  return text.replace(/\s+/g, ' ').trim();
}

/** A title is often written with `&amp;` or `&#58;`, but a `<` in it is meant. */
const plainText = (value: unknown) => textIn(textOf(value).replaceAll('<', '&lt;'));

const pictureIn = (value: unknown): string =>
  textOf(listOf(value)[0]) || (names.picture.map((name) => textOf(at(listOf(value)[0], name))).find(Boolean) ?? '');

const isEmpty = (value: unknown) =>
  !textOf(value) && !Object.keys(typeof value === 'object' ? (value ?? {}) : {}).length;

/** Why a field kept the post from visitors. What only kept it off the lists counts too, because we list every article. */
function hiddenBy(field: (name: string) => unknown): string | undefined {
  const isOff = (name: string) => isNo(at(field('build'), name)) || /never|link/.test(textOf(at(field('build'), name)));
  const status = textOf(field('status'));
  const reasons = {
    'It was a draft': ['draft', 'isDraft'].map(field).some(isYes),
    'It was marked as not published': ['published', 'publish', 'isPublished', 'public', 'visible']
      .map(field)
      .some(isNo),
    'It was marked as private':
      isYes(field('private')) || /^(private|hidden|unlisted)$/i.test(textOf(field('visibility'))),
    'It had a password': Boolean(textOf(field('password'))),
    'It had no page of its own': isYes(field('headless')) || isOff('render'),
    'It was kept off the site’s lists': ['hidden', 'unlisted'].map(field).some(isYes) || isOff('list'),
    'It sent visitors to another address': !isEmpty(field('redirect_to')),
    [`Its status was “${status}”`]: /^(draft|private|pending|future|hidden|unlisted|unpublished|trash)$/i.test(status),
  };
  return Object.entries(reasons).find(([, applies]) => applies)?.[0];
}

/** What a post's own fields and those that it inherits say of it. */
export function readFields(own: Fields, place: Place, program: Program, now: number) {
  const written = { ...fieldsOf(at(own, 'params')), ...own };
  const inherited = Object.entries(place.defaults ?? {}).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries(
    [...inherited, ...Object.entries(written)].map(([name, value]) => [plainName(name), value]),
  );
  const notes: Post['notes'] = [];
  const used = new Set(names.other.map(plainName));
  function field(name: string) {
    used.add(plainName(name));
    return fields[plainName(name)];
  }
  /** The first of these fields that has something. The others are named as unused, if they have something else. */
  function first(candidates: string[], read: (value: unknown) => string) {
    const values = candidates.map((name) => read(fields[plainName(name)]));
    const found = values.find(Boolean) ?? '';
    for (const [index, name] of candidates.entries()) if (found && values[index] === found) field(name);
    return found;
  }

  const zone = program.zone && isTimeZone(program.zone) ? program.zone : indiaZone;
  const datesIn = (candidates: string[]) =>
    candidates.flatMap((name) => {
      const text = textOf(field(name));
      if (!text || /^(true|yes|false|no|0001-.*)$/i.test(text)) return [];
      const date = readDate(text, zone, program.name === 'Astro');
      if (!date)
        notes.push({
          outcome: 'left out',
          what: `The ${name} “${text}” is not a clear date. Write it as year-month-day.`,
        });
      return date ?? [];
    });
  const { day, rest } = splitDatedName(place.name);
  const dates = datesIn(names.date);
  const [updated] = datesIn(names.updated);
  const published = dates[0] ?? day ?? updated;
  const coming = [...dates, published].find((date) => date && timeOf(date) > now);
  const expired = datesIn(names.expiry).find((date) => timeOf(date) <= now);
  const unclear = notes.length > 0 && !published;

  const named = [field('authors'), field('author')].find((value) => !isEmpty(value));
  const authors = listOf(named)
    .map((author) => plainText(at(author, 'name') ?? at(program.authors, textOf(author), 'name') ?? author))
    .filter(Boolean);
  if (authors.length > 1)
    notes.push({
      outcome: 'changed',
      what: `An article has one author, so these are not named: ${authors.slice(1).join(', ')}.`,
    });

  const several = (value: unknown) =>
    Array.isArray(value)
      ? value
      : program.name === 'Jekyll' && !textOf(value).includes(',')
        ? wordsIn(value)
        : textOf(value).split(',');
  const tags = [
    ...listOf(field('category')),
    ...several(field('categories')),
    ...listOf(field('tag')),
    ...several(field('tags')),
  ];
  const summary = (value: unknown) => textIn(micromark(textOf(value).slice(0, 2000), { allowDangerousHtml: true }));
  const post = {
    title: plainText(field('title')),
    description: plainText(field('description')) || first(names.summary, summary),
    published,
    updated,
    hidden:
      hiddenBy(field) ??
      place.hidden ??
      (coming && `It was not due until ${coming.slice(0, 10)}`) ??
      (expired && `It expired on ${expired.slice(0, 10)}`) ??
      (unclear ? 'Its date could not be read, and may be in the future' : undefined),
    author: authors[0],
    tags: [...new Set(tags.flat().map((tag) => plainText(at(tag, 'name') ?? tag)))].filter(Boolean),
    cover: first(names.cover, pictureIn) || undefined,
    notes,
  };
  const aliases = names.aliases.flatMap((name) => listOf(field(name)).map(textOf)).filter(Boolean);

  const unused = Object.keys(written).filter((name) => !used.has(plainName(name)) && !isEmpty(written[name]));
  if (unused.length) notes.push({ outcome: 'left out', what: `These fields have no use here: ${unused.join(', ')}.` });
  return { post, fields, aliases, undatedName: rest };
}
