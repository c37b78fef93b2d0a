import { decodedAddress, splitAddress } from '../content/addresses';
import type { Content } from '../content/content';
import { notFoundPath } from '../content/kinds/pages';
import type { PageFault } from './locate';
import { createRedirector, finalAddress } from './redirects';
import type { RenderedPage } from './render-pages';
import { checkWeights } from './weight';

/** Says what is wrong with a link, if anything. `files` are the addresses that are served but are not pages. */
export function createLinkCheck(content: Content, pages: RenderedPage[], files: string[]) {
  const anchors = new Map(pages.map(({ path, outline }) => [path, new Set(outline.ids)]));
  const others = new Set([...files, ...Object.keys(content.forms).map((id) => `/forms/${id}`)]);
  const redirect = createRedirector(content.redirects, [...anchors.keys(), ...others]);
  const ours = new URL(content.vendor.url).origin;

  /** The address on this site at which a link ends up. */
  function destination(href: string, from = '/'): string | undefined {
    const url = URL.parse(href, ours + from);
    return url?.origin === ours ? finalAddress(url.pathname + url.search + url.hash, redirect) : href;
  }

  function faultOf(href: string, from = '/'): string | undefined {
    const end = destination(href, from);
    if (!end) return 'is redirected in a loop';
    if (!end.startsWith('/')) return;
    const { path, hash } = splitAddress(end);
    if (others.has(decodedAddress(path))) return;
    if (path.startsWith('/media/')) return 'is not in the media library. Add the file, or correct its name';
    const ids = anchors.get(path);
    if (!ids) return 'leads to no page. Correct the address, or add a redirect from it';
    const id = decodedAddress(hash.slice(1));
    if (id && !id.includes('=') && !ids.has(id))
      return `leads to no place called "${id}" on ${path}. Correct or remove what follows the #`;
  }
  return { destination, faultOf };
}

export type LinkCheck = ReturnType<typeof createLinkCheck>;

const repeated = (items: string[]) => [...new Set(items.filter((item, index) => items.indexOf(item) !== index))];

export function checkPages(pages: RenderedPage[], { faultOf }: LinkCheck): PageFault[] {
  const faults: PageFault[] = [];
  const known = new Map<string, string | undefined>();
  for (const { file, path, outline } of pages) {
    const report = (message: string, value?: string) => faults.push({ file, message, value });
    const rival = pages.find((other) => other.path === path && other.file !== file);
    if (rival) report(`${rival.file} has the address ${path} too. Change one of the two`, path);
    if (outline.mainHeadings !== 1)
      report(`has ${outline.mainHeadings} main headings. Begin it with one hero block, and use no other`);
    for (const id of repeated(outline.ids)) report(`two places have the anchor "${id}". Rename one`, id);

    for (const href of outline.links) {
      // Most links, such as those of the menus, mean the same on every page.
      const key = href.startsWith('#') ? path + href : href;
      if (!known.has(key)) known.set(key, faultOf(href, path));
      if (known.get(key)) report(`the link "${href}" ${known.get(key)}`, href);
    }
  }
  return faults;
}

/** Each article that waits for its time, against the pages that will be out by then. */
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
