import { checkArticles } from '../content/articles/library';
import type { Fault } from '../content/fault';
import { checkForms } from './check-forms';
import { checkPages, checkWaiting, missingPages } from './check-pages';
import { locateFaults, type PageFault } from './locate';
import { checkRedirects } from './redirects';
import type { RenderedSite, RenderInputs } from './render-site';
import { checkWeights } from './weight';

/** Runs every check on the site as rendered for one point in time. */
export function checkSite(site: RenderedSite, { sources, placeholders }: RenderInputs): Fault[] {
  const { content, live, rendered, waiting, files, links, linked } = site;
  const locate = (faults: PageFault[]) => locateFaults(faults, sources, placeholders);
  // These faults are returned alone: the other checks would repeat them, or complain of a page that failed to render.
  const blocking = [...checkArticles(content, live), ...locate(site.pageFaults)];
  if (blocking.length) return blocking;

  function linkerOf(path: string) {
    const link = linked.get(path);
    // A link on a page may come from a shared document, such as the menus.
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
