import { decodeAddress } from '../../content/addresses';
import { isPicture, maxAltLength } from '../../content/media';
import type { RichNode } from '../../content/rich-text/schema';
import { linkOf, walk } from '../../content/rich-text/walk';
import type { Library, Stored } from './library';
import { mapNodes, paragraphOf, toDoNote, withLink } from './nodes';
import { addressKey, type Place, type Places } from './places';
import type { Note, OldSite, Post } from './post';

/** All that one post's links and pictures are looked up in. */
export interface Surroundings {
  site: OldSite;
  places: Places;
  library: Library;
}

const ownHost = 'old.invalid';
const withoutWww = (host: string) => host.toLowerCase().replace(/^www\./, '');
const looksLikeFile = (path: string) => /\.(?!s?html?$|php$|aspx?$|xml$)[a-z][a-z\d]{1,4}$/i.test(path);

/** Stores a post's files, and points its links and pictures at their places on this site. */
export function referencesOf({ site, places, library }: Surroundings, post: Post, place: Place, note: Note) {
  /** The new address of each of its files, by every old one. */
  const movedFiles = new Map<string, string>();
  const base = URL.parse(post.addresses[0] ?? '/', `https://${ownHost}`) ?? `https://${ownHost}`;
  const isOwn = (url: URL | null) =>
    [ownHost, ...site.hosts].map(withoutWww).includes(withoutWww(url?.hostname ?? '-'));

  async function fileAt(address: string): Promise<(Stored & { alt?: string }) | undefined> {
    const file = site.fileAt(address, post);
    if (!file) return;
    const stored = await library.store(file);
    if (stored.address) for (const from of file.addresses) movedFiles.set(from, stored.address);
    return { ...stored, alt: file.alt };
  }

  async function pictureAt(src: string): Promise<Stored & { alt?: string }> {
    const [start, ending] = /^data:image\/(\w+)[^,]*;base64,/.exec(src) ?? [];
    const stored = ending
      ? await library.storeInline(ending, Buffer.from(src.slice(start?.length), 'base64'))
      : await fileAt(src);
    if (stored?.address && !isPicture(stored.address)) return { refusal: 'is not a picture' };
    return stored ?? { refusal: isOwn(URL.parse(src, base)) ? 'is not among the files' : 'is on another site' };
  }

  /** With no `href` the words stay without their link. */
  async function linkTo(written: string): Promise<{ href?: string; toDo?: string }> {
    const url = URL.parse(written, base);
    if (url && !/^https?:/.test(url.protocol)) return { href: written };
    const isLocal = written === '' || written.startsWith('#');
    const target = isLocal ? place : url && isOwn(url) && places.byAddress.get(addressKey(url.pathname + url.search));
    const file = target ? undefined : await fileAt(written);
    if (file) return file.address ? { href: file.address } : { toDo: `File ${written} ${file.refusal}` };
    if (!url) {
      note('left out', `The link to ${written}, which is not an address. Its words are kept.`);
      return {};
    }
    if (!isOwn(url)) return { href: /^https?:\/\//i.test(written) ? written : url.href };

    const path = url.pathname.replace(/^\/+/, '/');
    const key = addressKey(path + url.search);
    // An address that this site already has keeps its page, so a link to it leads there.
    if (!isLocal && places.served.has(key) && (!target || target.address !== key)) return { href: key + url.search };
    if (!target)
      return looksLikeFile(path)
        ? { toDo: `File ${written} is not among the files` }
        : { href: path + url.search + url.hash };
    if (target.isHidden && !post.hidden) {
      note('left out', `The link to ${written}, which was not public. Its words are kept.`);
      return {};
    }
    const anchor = target.anchors.get(decodeAddress(url.hash.slice(1)));
    if (url.hash && !anchor)
      note('changed', 'Links to places within a post, such as footnotes, work only for headings.');
    if (target === place && url.hash) return { href: anchor && `#${anchor}` };
    return { href: anchor ? `${target.address}#${anchor}` : target.address };
  }

  async function resolve(body: RichNode[]): Promise<RichNode[]> {
    const [sources, hrefs] = [new Set<string>(), new Set<string>()];
    walk(body, (node) => {
      if (node.type === 'picture') sources.add(`${node.attrs?.src}`);
      if (linkOf(node)) hrefs.add(`${linkOf(node)?.attrs?.href}`);
    });
    const pictures = new Map<string, Awaited<ReturnType<typeof pictureAt>>>();
    const links = new Map<string, Awaited<ReturnType<typeof linkTo>>>();
    for (const src of sources) pictures.set(src, await pictureAt(src));
    for (const href of hrefs) links.set(href, await linkTo(href));

    return mapNodes(body, (node) => {
      const link = linkOf(node) && links.get(`${linkOf(node)?.attrs?.href}`);
      if (link) {
        const { href, toDo } = link;
        link.toDo = undefined;
        return toDo ? [toDoNote(toDo), withLink(node)] : withLink(node, href);
      }
      const { src = '', alt: written, caption } = (node.attrs ?? {}) as Record<string, string>;
      const picture = node.type === 'picture' && pictures.get(src);
      if (!picture) return node;
      if (picture.address) {
        const alt = (written || picture.alt || '').slice(0, maxAltLength);
        return { ...node, attrs: { src: picture.address, alt, caption } };
      }
      const words = [written, caption].filter(Boolean).map((text) => ` “${text}”`);
      return paragraphOf(toDoNote(`Picture ${src.slice(0, 300)} ${picture.refusal}${words.join('')}`));
    });
  }

  return { resolve, pictureAt, movedFiles };
}
