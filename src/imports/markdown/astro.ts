import { posix } from 'node:path';
import { slug } from 'github-slugger';
import { at, textOf } from './front-matter';
import {
  describesPosts,
  hiddenByName,
  idOf,
  kindIn,
  markdownFile,
  type Place,
  type Program,
  type Project,
  withoutExtension,
} from './program';

export const astroSettings = /astro\.config\.[cm]?[jt]s$/;

/** A route such as `src/pages/blog/[...slug].astro`, which makes a page of each entry of a collection. */
const entryRoute = /^src\/pages\/([^[]*)\[(?:\.\.\.)?(?!page|tag|categor|author)\w+\](?:\/index)?\.astro$/;

/** Astro's settings and routes are programs. They are searched for plain values, and never run. */
export async function astro({ paths, text }: Project): Promise<Program> {
  const sourceOf = async (path?: string) => (path ? text(path).catch(() => '') : '');
  const settings = await sourceOf(paths.find((path) => !path.includes('/') && astroSettings.test(path)));
  const setting = (name: string) =>
    new RegExp(`(?:^|[{,])[ \\t]*${name}: *['"\`]([^'"\`$]*)['"\`]`, 'm').exec(settings)?.[1] ?? '';
  const ending = setting('format') === 'file' ? '.html' : '/';

  const routes: { folder: string; source: string }[] = [];
  for (const path of paths) {
    const folder = entryRoute.exec(path)?.[1];
    if (folder !== undefined && !/(tags?|categor\w+|authors?|page)\/$/.test(folder))
      routes.push({ folder, source: await sourceOf(path) });
  }
  const routeOf = (collection: string) =>
    routes.find(({ folder }) => folder === `${collection}/`) ??
    routes.find(({ source }) => [`'${collection}'`, `"${collection}"`].some((name) => source.includes(name))) ??
    routes.find(({ folder }) => kindIn(collection) === 'article' && kindIn(posix.basename(folder)) === 'article');
  const hasPages = paths.some((path) => /^src\/pages\/.*\.astro$/.test(path));

  function placeOf(path: string): Place | string | undefined {
    if (!markdownFile.test(path) || /^(dist|public)\//.test(path)) return;
    const [, top, inside] = /^(?:src\/)?(pages|content|data|(?=(?:posts?|blog|articles)\/))\/?(.+)/.exec(path) ?? [];
    if (!inside) return 'It is outside the folders of pages and collections.';
    const parts = withoutExtension(inside).split('/');
    if (parts.at(-1) === 'index' && parts.length > 1) parts.pop();
    const [name = '', collection = ''] = [parts.at(-1), parts.length > 1 ? parts[0] : ''];
    const place = { id: idOf(parts), name, kind: kindIn(collection), hidden: hiddenByName(parts) } as const;
    if (top === 'pages') {
      if (/^(index|404)$/.test(parts.join('/'))) return;
      return { ...place, kind: collection ? place.kind : 'page', addresses: () => [`/${parts.join('/')}${ending}`] };
    }
    const route = routeOf(collection);
    const isUnrouted = hasPages && !route && place.kind !== 'article';
    const folder = route?.folder ?? (collection && place.kind !== 'page' ? `${collection}/` : '');
    const entry = parts.slice(collection ? 1 : 0).map((part) => slug(part));
    return (
      describesPosts(collection) || {
        ...place,
        hidden: place.hidden ?? (isUnrouted ? 'No page of the project was found that showed it' : undefined),
        addresses: ({ fields }) => [
          posix.join('/', folder, textOf(at(fields, 'slug')) || entry.join('/')).replace(/\/?$/, ending),
        ],
      }
    );
  }

  return {
    name: 'Astro',
    home: `${setting('site').replace(/\/$/, '')}${posix.join('/', setting('base'))}`,
    served: ['public/', 'src/', 'src/assets/'],
    placeOf,
  };
}
