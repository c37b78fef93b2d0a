import { on, queryAll } from '../browser/on';
import { blogPath } from './addresses';

/** Sets up sharing, printing the table of contents and search on the blog. It is part of the main script. */
export function startArticle() {
  // The code is fetched as the visitor nears a button, because a browser shares only just after a press.
  for (const type of ['pointerover', 'focusin', 'click'] as const)
    on(type, '[data-share], [data-print-checklist]', (button) =>
      import('./buttons').then(
        (module) => type === 'click' && module.press(button),
        () => {},
      ),
    );
  for (const list of queryAll('[data-contents]')) {
    const loadScrollSpy = () =>
      import('./scroll-spy').then(
        (module) => module.startScrollSpy(list),
        () => {},
      );
    if (scrollY) loadScrollSpy();
    else addEventListener('scroll', loadScrollSpy, { once: true });
  }
  const loadSearch = (root: HTMLElement) =>
    import('./live-search').then(
      (module) => module.startLiveSearch(root),
      () => {},
    );
  on('focusin', '[data-search]', loadSearch);
  queryAll('[data-search]:focus-within').forEach(loadSearch);
  // The blog index keeps its search in the URL, so linking back to the referrer restores that search.
  if (document.referrer.match(`^${location.origin + blogPath}(\\?|/(tag|page)/)`))
    for (const link of queryAll('[data-back-to-blog]')) link.setAttribute('href', document.referrer);
}
