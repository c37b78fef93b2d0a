import { posix } from 'node:path';
import { daysIn, isTimeZone } from '../../lib/time-zones';
import { dateTokens, splitDatedName } from './dates';
import { at, type Fields, fieldsOf, isYes, listOf, textOf } from './front-matter';
import {
  fillPermalink,
  hiddenByName,
  markdownFile,
  type Place,
  type Program,
  type Project,
  withoutExtension,
} from './program';

export const jekyllSettings = /_config\.(?:ya?ml|toml)$/;

const styles: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title:output_ext',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title:output_ext',
  none: '/:categories/:title:output_ext',
};

/** Jekyll splits `tags: a b` at its spaces, but not `tag: a b`. */
export const wordsIn = (value: unknown) => (Array.isArray(value) ? value.map(textOf) : textOf(value).split(/\s+/));

const slugify = (text: string, gaps = /[^\p{L}\p{M}\p{N}]+/gu) => text.replace(gaps, '-').replace(/^-|-$/g, '');

/** Whether a path in the settings, which may have a `*`, is this file or a folder above it. */
function covers(pattern: string, path: string) {
  const literal = pattern.replace(/^\.?\/|^\.$|\/$/g, '').replace(/[.+?^${}()|[\]\\]/g, '\\$&');
  return !literal || new RegExp(`^${literal.replace(/\*+/g, '.*')}(/|$)`).test(path);
}

export async function jekyll({ paths, settings: read }: Project): Promise<Program> {
  const settings = await read(paths.find((path) => !path.includes('/') && jekyllSettings.test(path)));
  const setting = (...names: string[]) => textOf(at(settings, ...names));
  const zone = isTimeZone(setting('timezone')) ? setting('timezone') : undefined;
  const top = posix.join(setting('source'), '/').replace(/^\.?\//, '');
  const style = styles[setting('permalink') || 'date'] ?? setting('permalink');

  const defaultsFor = (path: string, type: string): Fields =>
    Object.assign(
      { author: at(settings, 'author') },
      ...listOf(at(settings, 'defaults'))
        .map((rule) => ({ rule, scope: textOf(at(rule, 'scope', 'path')) }))
        .filter(({ rule, scope }) => covers(scope, path) && ['', type].includes(textOf(at(rule, 'scope', 'type'))))
        .sort((a, b) => a.scope.length - b.scope.length)
        .map(({ rule }) => fieldsOf(at(rule, 'values'))),
    );

  function placeOf(file: string): Place | string | undefined {
    if (/^(_site|_includes|_layouts|_sass|_data|_plugins|vendor)\//.test(file.replace(top, ''))) return;
    if (!file.startsWith(top)) return 'It is outside the folder that Jekyll reads.';
    const path = file.slice(top.length);
    const parts = withoutExtension(path).split('/');
    if (parts[0] === setting('collections_dir')) parts.shift();
    const name = parts.at(-1) ?? '';
    const depth = parts.findIndex((part) => part === '_posts' || part === '_drafts');
    const isExcluded = listOf(at(settings, 'exclude')).some((rule) => textOf(rule) && covers(textOf(rule), path));
    const excluded = isExcluded ? 'The site’s settings excluded it' : undefined;
    const { day, rest } = splitDatedName(name);

    function addressBy(pattern: string, fields: Fields, more: Record<string, string>) {
      const slug = textOf(at(fields, 'slug')) || rest;
      const title = slugify(slug, /[^\p{L}\p{M}\p{N}._~!$&'()+,;=@]+/gu);
      const tokens = { title, slug: slugify(slug).toLowerCase(), name: slugify(name), output_ext: '.html', ...more };
      return fillPermalink(textOf(at(fields, 'permalink')) || pattern, tokens);
    }

    if (depth < 0) {
      if (!markdownFile.test(path) || /^(index|404)$/.test(parts.join('/'))) return;
      const collection = parts[0]?.match(/^_(.+)/)?.[1] ?? '';
      const isListed = listOf(at(settings, 'include')).includes(parts[0]);
      const isOutput = isListed || isYes(setting('collections', collection, 'output'));
      if (collection && !isOutput) return `Jekyll made no page of the files in ${parts[0]}.`;
      const inside = parts.slice(collection ? 1 : 0);
      const usual = `/:collection/:path${style.endsWith('/') || name === 'index' ? '/' : ':output_ext'}`;
      const tokens = { collection, path: inside.join('/').replace(/(^|\/)index$/, '') };
      return {
        id: parts.join('/'),
        name: name === 'index' ? (parts.at(-2) ?? name) : name,
        kind: 'page',
        hidden: excluded ?? hiddenByName(inside),
        defaults: defaultsFor(path, isListed || !collection ? 'pages' : collection),
        addresses: ({ fields }) =>
          [addressBy(setting('collections', collection, 'permalink') || usual, fields, tokens) ?? []].flat(),
      };
    }

    const folders = parts.slice(0, depth);
    const undated = day ? undefined : 'Jekyll skipped it for having no date in its name';
    return {
      id: parts.toSpliced(depth, 1).join('/'),
      name,
      kind: 'article',
      hidden:
        parts[depth] === '_drafts'
          ? 'It was a draft'
          : (excluded ?? hiddenByName(parts.toSpliced(depth, 1)) ?? undated),
      defaults: defaultsFor(path, 'posts'),
      addresses({ fields, date }) {
        const named = [...folders, ...listOf(at(fields, 'category')).map(textOf), ...wordsIn(at(fields, 'categories'))];
        const categories = [...new Set(named.map((category) => category.toLowerCase()))];
        const tokens = {
          collection: 'posts',
          categories: categories.join('/'),
          slugified_categories: categories.map((category) => slugify(category)).join('/'),
        };
        // Jekyll takes the day in the site's time zone, which without a setting is that of the machine that built it.
        const days = date?.includes('T') ? [date, daysIn(zone)(date)] : [date];
        const pattern = setting('collections', 'posts', 'permalink') || style;
        return days.flatMap((day) => addressBy(pattern, fields, { ...tokens, ...dateTokens(day) }) ?? []);
      },
    };
  }

  return {
    name: 'Jekyll',
    home: `${setting('url').replace(/\/$/, '')}${posix.join('/', setting('baseurl'))}`,
    zone,
    served: [top],
    authors: await read(paths.find((path) => /^_data\/authors\.(ya?ml|json)$/.test(path))),
    placeOf,
  };
}
