import { decodeAddress, splitAddress } from '../content/addresses';
import type { Content } from '../content/content';
import { englishFinder, hiddenPaths } from '../content/languages/in-english';
import { type Memo, perObject } from '../lib/memo';
import { allRedirects } from './old-addresses';
import { createRedirector, finalAddress } from './redirects';
import type { RenderedPage } from './render-pages';

/** A link, and the document that contains it. */
export interface Link {
  file: string;
  href: string;
}

/** Where a link ends, after any redirects. It has neither field if it leads to another site, or to a file. */
interface Target {
  fault?: string;
  page?: { path: string; id: string };
  /** The address of a file in the media library. */
  media?: string;
}

const idsOf = perObject(({ ids }: RenderedPage) => new Set(ids));

/** Creates the function that gives a page's links to the rest of the site, and to places that the page lacks. */
const ownLinksFinder = (origin: string) =>
  perObject((page: RenderedPage) => {
    const ids = new Set(page.ids);
    return page.links.filter((href) =>
      href.startsWith('#')
        ? !ids.has(href.slice(1))
        : href.startsWith('/') || URL.parse(href, origin)?.origin === origin,
    );
  });

function targetFinder(memo: Memo, { redirects, vendor, languages }: Content, pages: Set<string>, others: Set<string>) {
  const moved = createRedirector(redirects, [...pages, ...others]);
  const inEnglish = englishFinder({ languages }, pages, moved);
  const redirect = (address: string) => moved(address) ?? inEnglish(address);
  const hidden = new Set(hiddenPaths({ languages }));
  const { origin } = new URL(vendor.url);
  const ownLinksIn = memo('own links', [origin], () => ownLinksFinder(origin));
  const known = new Map<string, Target>();

  function find(href: string): Target {
    if (pages.has(href)) return { page: { path: href, id: '' } };
    const url = URL.parse(href, origin);
    // Its places cannot be checked until its language is back on the site.
    if (url?.origin === origin && hidden.has(url.pathname)) return {};
    const end = url?.origin === origin ? finalAddress(url.pathname + url.search + url.hash, redirect) : href;
    if (!end) return { fault: 'is redirected in a loop' };
    if (!end.startsWith('/')) return {};
    const { path, hash } = splitAddress(end);
    const inLibrary = path.startsWith('/media/');
    if (others.has(decodeAddress(path))) return inLibrary ? { media: decodeAddress(path) } : {};
    if (pages.has(path)) return { page: { path, id: decodeAddress(hash.slice(1)) } };
    return {
      fault: inLibrary
        ? 'is not in the media library. If it was deleted, put it back from Media › Show › Deleted. Otherwise add the file, or correct its name'
        : 'leads to no page. Correct the address, or add a redirect from it',
    };
  }

  function targetOf(href: string, from = '/'): Target {
    const address = href.startsWith('#') || href.startsWith('?') ? from + href : href;
    if (!known.has(address)) known.set(address, find(address));
    return known.get(address) as Target;
  }

  /** The links of a page that need more than a page at their end: a place on it, a file, or nothing that exists. */
  const notableIn = perObject((page: RenderedPage) =>
    ownLinksIn(page)
      .filter((href) => !pages.has(href))
      .map((href) => ({ href, target: targetOf(href, page.path) }))
      .filter(({ target }) => target.fault || target.media || target.page?.id),
  );
  const redirectedMedia = redirects.flatMap(({ to }) => (targetOf(to).media ? { href: to, target: targetOf(to) } : []));
  return { targetOf, notableIn, redirectedMedia };
}

/**
 * Follows and checks links. `files` are the served addresses that are not pages. Where links end is remembered for as
 * long as no address changes.
 */
export function createLinks(memo: Memo, slot: string, content: Content, pages: RenderedPage[], files: string[]) {
  const { vendor, forms } = content;
  const redirects = allRedirects(memo, slot, content, pages, files);
  const paths = pages.map(({ path }) => path);
  const others = memo(`${slot} others`, [files, ...Object.keys(forms)], () => [
    ...files,
    ...Object.keys(forms).map((id) => `/forms/${id}`),
  ]);
  const languages = [...Object.keys(content.languages ?? {}), ...hiddenPaths(content)];
  const finder = memo(`${slot} links`, [redirects, vendor.url, others, ...languages, ...paths], () =>
    targetFinder(memo, { ...content, redirects }, new Set(paths), new Set(others)),
  );
  const pageAt = new Map<string, RenderedPage>();
  for (const page of pages) pageAt.set(page.path, page);

  function faultAt({ fault, page }: Target): string | undefined {
    const found = page?.id && !page.id.includes('=') && pageAt.get(page.path);
    if (!found || idsOf(found).has(page.id)) return fault;
    return `leads to no place called "${page.id}" on ${page.path}. Correct or remove what follows the #`;
  }

  let linked: Map<string, Link> | undefined;
  /** Every media file that a visitor is led to, by address, each with one link that leads there. */
  function linkedMedia() {
    if (linked) return linked;
    linked = new Map();
    const add = (file: string, href: string, { media }: Target) => media && linked?.set(media, { file, href });
    for (const page of pages) for (const { href, target } of finder.notableIn(page)) add(page.file, href, target);
    // Later entries win, so that a redirect's target is attributed to redirects.csv even if a page links there too.
    for (const { id, resource } of Object.values(forms))
      if (resource) add(`forms/${id}.yaml`, resource.href, finder.targetOf(resource.href));
    for (const { href, target } of finder.redirectedMedia) add('redirects.csv', href, target);
    return linked;
  }

  const faultOf = (href: string, from?: string) => faultAt(finder.targetOf(href, from));
  return { redirects, finder, pageAt, faultAt, faultOf, linkedMedia };
}

export type Links = ReturnType<typeof createLinks>;
