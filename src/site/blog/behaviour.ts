import { on, queryAll } from '../browser/on';
import { blogPath } from './addresses';

async function share(button: HTMLElement) {
  const { share: title, copied, byHand } = button.dataset;
  const url = location.origin + location.pathname;
  const notice = button.nextElementSibling as HTMLElement;
  notice.textContent = '';
  try {
    return await navigator.share({ title, url });
  } catch (error) {
    // The visitor closed the share sheet, or it is already open. After any other error, copy the link instead.
    if (/Abort|InvalidState/.test((error as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(url);
    notice.textContent = `${copied}`;
  } catch {
    notice.textContent = `${byHand} ${url}`;
  }
}

/** Prints only the checklist: while `data-print-alone` is set, the print styles hide the rest of the page. */
function printAlone(button: HTMLElement) {
  const checklist = button.closest('fieldset') as HTMLElement;
  checklist.dataset.printAlone = '';
  addEventListener('afterprint', () => delete checklist.dataset.printAlone, { once: true });
  print();
}

/** Sets up sharing, printing the table of contents and search on the blog. It is part of the main script. */
export function startArticle() {
  on('click', '[data-share]', share);
  on('click', '[data-print-checklist]', printAlone);
  for (const list of queryAll('[data-contents]')) {
    const loadScrollSpy = () =>
      import('./scroll-spy').then(
        ({ startScrollSpy }) => startScrollSpy(list),
        () => {},
      );
    if (scrollY) loadScrollSpy();
    else addEventListener('scroll', loadScrollSpy, { once: true });
  }
  const loadSearch = (root: HTMLElement) =>
    import('./live-search').then(
      ({ startLiveSearch }) => startLiveSearch(root),
      () => {},
    );
  on('focusin', '[data-search]', loadSearch);
  queryAll('[data-search]:focus-within').forEach(loadSearch);
  // The blog index keeps its search in the URL, so linking back to the referrer restores that search.
  if (document.referrer.match(`^${location.origin + blogPath}(\\?|/(tag|page)/)`))
    for (const link of queryAll('[data-back-to-blog]')) link.setAttribute('href', document.referrer);
}
