import { checkArticles } from '../content/articles/library';
import type { Fault } from '../content/fault';
import { checkForms } from './check-forms';
import { checkPages, checkWaiting, missingPages } from './check-pages';
import { locateFaults, type PageFault } from './locate';
import { checkRedirects } from './redirects';
import type { RenderedSite, RenderInputs } from './render-site';
import { checkWeights } from './weight';

/** Every check of the site as it stands at one time. */
export function checkSite(site: RenderedSite, { sources, placeholders }: RenderInputs): Fault[] {
  const { content, live, rendered, waiting, files, links, linked } = site;
  const locate = (faults: PageFault[]) => locateFaults(faults, sources, placeholders);
  // The other checks would only repeat these faults, or miss a page that could not be shown.
  const first = [...checkArticles(content, live), ...locate(site.pageFaults)];
  if (first.length) return first;

  function linkerOf(path: string) {
    const link = linked.get(path);
    // A link on a page may come from a document that all pages draw on, such as the menus.
    const isPage = rendered.some(({ file }) => file === link?.file);
    return link && isPage ? locate([{ file: link.file, value: link.href, message: '' }])[0]?.file : link?.file;
  }
  return [
    ...checkForms(content, links, linkerOf),
    ...checkRedirects(content.redirects, [...rendered.map(({ path }) => path), ...files], links.faultOf),
    ...locate([
      ...missingPages(content),
      ...checkPages(rendered, links),
      ...checkWeights(rendered),
      ...checkWaiting(content, rendered, waiting, files),
    ]),
  ];
}
