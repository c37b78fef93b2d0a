import type { Content } from '../content/content';
import { notFoundPath } from '../content/kinds/pages';
import { perObject } from '../lib/memo';
import type { Links } from './links';
import type { PageFault } from './locate';
import type { RenderedPage } from './render-pages';
import { weightFaults } from './weight';

const linkFault = (file: string, href: string, fault: string) => ({
  file,
  message: `the link "${href}" ${fault}`,
  value: href,
});

/** The faults that a page has whatever else is on the site. */
const ownFaults = perObject((page: RenderedPage): PageFault[] => {
  const { file, mainHeadings, ids } = page;
  const seen = new Set<string>();
  const repeated = new Set(ids.filter((id) => seen.has(id) || !seen.add(id)));
  const headings = `has ${mainHeadings} main headings. Begin it with one hero block, and use no other`;
  return [
    ...(mainHeadings === 1 ? [] : [{ file, message: headings }]),
    ...[...repeated].map((id) => ({ file, message: `two places have the anchor "${id}". Rename one`, value: id })),
    ...weightFaults(page),
  ];
});

export function checkPages(pages: RenderedPage[], { finder, pageAt, faultAt }: Links): PageFault[] {
  const faults: PageFault[] = [];
  for (const page of pages) {
    const { file, path } = page;
    const other = pageAt.get(path)?.file;
    const clash = (one: string, two: string) =>
      faults.push({ file: one, message: `${two} has the address ${path} too. Change one of the two`, value: path });
    if (other && other !== file) {
      clash(file, other);
      clash(other, file);
    }
    faults.push(...ownFaults(page));
    for (const { href, target } of finder.notableIn(page)) {
      const fault = faultAt(target);
      if (fault) faults.push(linkFault(file, href, fault));
    }
  }
  return faults;
}

/** Checks scheduled articles, which may link only to what is out when they appear. `links` must include them all. */
export function checkWaiting(waiting: RenderedPage[], links: Links): PageFault[] {
  const due = (page?: RenderedPage) => Date.parse(page?.article?.publishAt ?? '');
  const early = waiting.flatMap((page) =>
    page.links.flatMap((href) => {
      const target = links.pageAt.get(links.finder.targetOf(href, page.path).page?.path ?? '');
      const fault = 'leads to no page until a later time. Change the link, or one of the times';
      return due(target) > due(page) ? linkFault(page.file, href, fault) : [];
    }),
  );
  return [...checkPages(waiting, links), ...early];
}

export const missingPages = ({ pages }: Content): PageFault[] =>
  ['/', notFoundPath]
    .filter((needed) => !Object.values(pages).some(({ path }) => path === needed))
    .map((path) => ({ file: 'pages/', message: `no page has the address ${path}, which the site needs` }));
