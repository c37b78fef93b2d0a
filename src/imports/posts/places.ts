import { slug as headingSlug } from 'github-slugger';
import { decodeAddress, pathKey, splitAddress } from '../../content/addresses';
import { contentsOf } from '../../content/articles/anchors';
import { textIn } from '../../content/data';
import { nameOf } from '../../content/document-name';
import { pageFields } from '../../content/kinds/pages';
import { limits } from '../../content/limits';
import { type Publisher, publishedNow } from '../../documents/editor';
import { findDraft } from '../../documents/queries/drafts';
import { slugOf } from '../../lib/slug';
import { addressesIn } from '../../publishing/addresses';
import { articlePath } from '../../site/blog/addresses';
import { ImportRefused } from '../importer';
import { wordsIn } from './html';
import type { OldSite, Post } from './post';
import { draftPaths, listImported, namesInUse } from './queries';

export const maxPosts = 10_000;

/** Where a post goes on this site. */
export interface Place {
  file: string;
  address: string;
  isHidden: boolean;
  /** The new id of each heading, by the ids that it had. */
  anchors: Map<string, string>;
}

/** The same for every spelling of an address. Only the parameters by which WordPress finds a post count. */
export function addressKey(address: string): string {
  const { path, search } = splitAddress(address);
  const [, id] = /[?&](?:p|page_id|attachment_id)=(\d+)/.exec(search) ?? [];
  return id ? `?${id}` : pathKey(path);
}

function anchorsIn(html: string): Place['anchors'] {
  if (html.length > limits.fileCharacters) return new Map();
  const headings = [...html.matchAll(/<h[1-6]\b.{0,2000}?<\/h[1-6]>/gis)].map(([tag]) => ({ tag, text: wordsIn(tag) }));
  const contents = contentsOf(
    headings.map(({ text }) => ({ type: 'heading', content: [{ type: 'text', text }] })),
    {},
  );
  return new Map(
    headings.flatMap(({ tag, text }, at) => {
      const given = [...tag.matchAll(/\s(?:id|name)=["']?([^"'\s>]+)/g)].map(([, id = '']) => decodeAddress(id));
      return [headingSlug(text), ...given].map((id): [string, string] => [id, `${contents[at]?.id}`]);
    }),
  );
}

const shortSlug = (text: string) => slugOf(text.slice(0, 300))?.replace(/^(.{100}[^-]{0,20}).*/, '$1');

/** A slug in another script has no Latin letters to keep, or only a few stray ones. */
const slugFor = ({ slug, title, kind, published }: Post) =>
  [slug, title].map((text) => !/[^\P{L}\p{Script=Latin}]/u.test(text) && shortSlug(text)).find(Boolean) ||
  shortSlug(`${kind} ${slugOf(slug.slice(0, 300)) ?? ''} ${published?.slice(0, 10) ?? ''}`) ||
  kind;

function firstFree(spell: (suffix: string) => string, isFree: (name: string) => boolean): string {
  for (let count = 1; ; count++) {
    const name = spell(count > 1 ? `-${count}` : '');
    if (isFree(name)) return name;
  }
}

/** Reads the old site once, and gives each post its place, so that a link to a later post can be mended. */
export async function findPlaces(editor: Publisher, site: OldSite, progress: (done: number) => void) {
  const { content } = editor.store;
  const { sources } = await publishedNow(editor);
  const earlier = new Map((await listImported(content)).map(({ key, path }) => [key, path]));
  const files = new Set([...Object.keys(sources), ...(await namesInUse(content))]);
  const live = addressesIn(sources);
  const addressOf = new Map(live);
  for (const file of await draftPaths(content))
    if (file.startsWith('pages/') && !live.has(file))
      addressOf.set(file, `${textIn((await findDraft(content, file))?.data, 'path')}`);
  const addresses = new Set(addressOf.values());

  function placeFor(post: Post): Pick<Place, 'file' | 'address'> {
    const [known, slug] = [earlier.get(post.key), slugFor(post)];
    const [folder, ending] = post.kind === 'page' ? ['pages', 'yaml'] : ['articles', 'mdx'];
    const file =
      known ??
      firstFree(
        (suffix) => `${folder}/${slug}${suffix}.${ending}`,
        (name) => !files.has(name) && (post.kind === 'page' || !addresses.has(articlePath(nameOf(name)))),
      );
    files.add(file);
    if (file.startsWith('articles/')) return { file, address: articlePath(nameOf(file)) };
    const own = pathKey(post.path ?? '').replace(/\.html$/, '');
    const path = [own, `/${slug}`].find((each) => each !== '/' && pageFields.path.safeParse(each).success);
    const address =
      addressOf.get(file) ??
      firstFree(
        (suffix) => `${path ?? `/${slug}-page`}${suffix}`,
        (name) => !addresses.has(name),
      );
    addresses.add(address);
    return { file, address };
  }

  const found = new Map<string, { post: Post; anchors: Place['anchors'] }>();
  for await (const post of site.posts()) {
    // A slice of a string keeps the whole in memory, and a copy does not.
    if (!found.has(post.key))
      found.set(post.key, structuredClone({ post: { ...post, html: '', notes: [] }, anchors: anchorsIn(post.html) }));
    if (found.size > maxPosts)
      throw new ImportRefused(`There are more than ${maxPosts.toLocaleString('en')} posts. Import them in parts.`);
    progress(found.size);
  }

  const byKey = new Map<string, Place>();
  const byAddress = new Map<string, Place>();
  // Where two want one name, it goes to the one that visitors could read.
  for (const { post, anchors } of [...found.values()].sort(
    (a, b) => Number(!!a.post.hidden) - Number(!!b.post.hidden),
  )) {
    const place = { ...placeFor(post), isHidden: Boolean(post.hidden), anchors };
    byKey.set(post.key, place);
    for (const key of [...post.addresses, ...(post.linkedAs ?? [])].map(addressKey))
      if (!byAddress.has(key)) byAddress.set(key, place);
  }
  return { byKey, byAddress, served: new Set(live.values()) };
}

export type Places = Awaited<ReturnType<typeof findPlaces>>;
