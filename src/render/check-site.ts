import { checkArticles } from '../content/articles/library';
import type { Fault } from '../content/fault';
import { checkArticleEnding, checkListTags } from './check-articles';
import { checkForms, hiddenInUse } from './check-forms';
import { checkPages, checkWaiting, missingPages } from './check-pages';
import type { Render } from './job';
import { createLinks } from './links';
import type { Locate } from './locate';
import { checkRedirects } from './redirects';
import type { RenderedSite } from './render-site';

/** Runs every check on the site as rendered for one point in time. */
export function checkSite({ memo }: Render, site: RenderedSite, locate: Locate): Fault[] {
  const { content, rendered, waiting, files, links } = site;
  // These faults are returned alone: the other checks would repeat them, or complain of a page that failed to render.
  const blocking = [...checkArticles(content), ...checkListTags(content), ...locate(site.pageFaults)];
  if (blocking.length) return blocking;

  function linkerOf(path: string) {
    const link = links.linkedMedia().get(path);
    // A link on a page may come from a shared document, such as the menus.
    const isPage = link && rendered.some(({ file }) => file === link.file);
    return isPage ? locate([{ file: link.file, value: link.href, message: '' }])[0]?.file : link?.file;
  }
  const { redirects } = content;
  const toAnchors = memo('anchored redirects', [redirects], () => redirects.filter(({ to }) => to.includes('#')));
  const redirectFaults = memo('redirect faults', [links.finder, ...toAnchors.map(({ to }) => links.faultOf(to))], () =>
    checkRedirects(redirects, [...links.pageAt.keys(), ...files], links.faultOf),
  );
  const later = waiting.length && createLinks(memo, 'waiting', content, [...waiting, ...rendered], files);
  return [
    ...checkForms(content, links, linkerOf),
    ...checkArticleEnding(content, links),
    ...hiddenInUse(content, rendered),
    ...redirectFaults,
    ...locate([
      ...missingPages(content),
      ...checkPages(rendered, links),
      ...(later ? checkWaiting(waiting, later) : []),
    ]),
  ];
}
