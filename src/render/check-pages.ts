import { decodeAddress, splitAddress } from '../content/addresses';
import type { Content } from '../content/content';
import { notFoundPath } from '../content/kinds/pages';
import type { PageFault } from './locate';
import { createRedirector, finalAddress } from './redirects';
import type { RenderedPage } from './render-pages';
import { checkWeights } from './weight';

/** Creates the functions that resolve and validate links. `files` are the served addresses that are not pages. */
export function createLinkCheck(content: Content, pages: RenderedPage[], files: string[]) {
  const anchors = new Map(pages.map(({ path, outline }) => [path, new Set(outline.ids)]));
  const others = new Set([...files, ...Object.keys(content.forms).map((id) => `/forms/${id}`)]);
  const redirect = createRedirector(content.redirects, [...anchors.keys(), ...others]);
  const siteOrigin = new URL(content.vendor.url).origin;

  /**
   * The address that a link reaches after redirects. An external link is returned unchanged, and a loop gives
   * undefined.
   */
  function destination(href: string, from = '/'): string | undefined {
    const url = URL.parse(href, siteOrigin + from);
    return url?.origin === siteOrigin ? finalAddress(url.pathname + url.search + url.hash, redirect) : href;
  }

  function faultOf(href: string, from = '/'): string | undefined {
    const end = destination(href, from);
    if (!end) return 'is redirected in a loop';
    if (!end.startsWith('/')) return;
    const { path, hash } = splitAddress(end);
    if (others.has(decodeAddress(path))) return;
    if (path.startsWith('/media/'))
      return 'is not in the media library. If it was deleted, put it back from Media › Show › Deleted. Otherwise add the file, or correct its name';
    const ids = anchors.get(path);
    if (!ids) return 'leads to no page. Correct the address, or add a redirect from it';
    const id = decodeAddress(hash.slice(1));
    if (id && !id.includes('=') && !ids.has(id))
      return `leads to no place called "${id}" on ${path}. Correct or remove what follows the #`;
  }
  return { destination, faultOf };
}

export type LinkCheck = ReturnType<typeof createLinkCheck>;

const duplicatesIn = (items: string[]) => [...new Set(items.filter((item, index) => items.indexOf(item) !== index))];

export function checkPages(pages: RenderedPage[], { faultOf }: LinkCheck): PageFault[] {
  const faults: PageFault[] = [];
  const linkFaults = new Map<string, string | undefined>();
  for (const { file, path, outline } of pages) {
    const report = (message: string, value?: string) => faults.push({ file, message, value });
    const duplicate = pages.find((other) => other.path === path && other.file !== file);
    if (duplicate) report(`${duplicate.file} has the address ${path} too. Change one of the two`, path);
    if (outline.mainHeadings !== 1)
      report(`has ${outline.mainHeadings} main headings. Begin it with one hero block, and use no other`);
    for (const id of duplicatesIn(outline.ids)) report(`two places have the anchor "${id}". Rename one`, id);

    for (const href of outline.links) {
      // Results are cached across pages, because only a link that begins with # depends on its page.
      const key = href.startsWith('#') ? path + href : href;
      if (!linkFaults.has(key)) linkFaults.set(key, faultOf(href, path));
      if (linkFaults.get(key)) report(`the link "${href}" ${linkFaults.get(key)}`, href);
    }
  }
  return faults;
}

/** Checks each scheduled article against the pages that will be live when it appears. */
export function checkWaiting(content: Content, live: RenderedPage[], waiting: RenderedPage[], files: string[]) {
  const due = ({ article }: RenderedPage) => Date.parse(article?.publishAt ?? '');
  return waiting.flatMap((page) => {
    const byThen = [...live, ...waiting.filter((other) => due(other) <= due(page))];
    return [...checkPages([page], createLinkCheck(content, byThen, files)), ...checkWeights([page])];
  });
}

export const missingPages = ({ pages }: Content): PageFault[] =>
  ['/', notFoundPath]
    .filter((needed) => !Object.values(pages).some(({ path }) => path === needed))
    .map((path) => ({ file: 'pages/', message: `no page has the address ${path}, which the site needs` }));
