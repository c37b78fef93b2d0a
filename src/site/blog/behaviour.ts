import { all, on } from '../browser/on';
import { blogPath } from './addresses';

async function share(button: HTMLElement) {
  const { share: title, copied, byHand } = button.dataset;
  const url = location.origin + location.pathname;
  const notice = button.nextElementSibling as HTMLElement;
  notice.textContent = '';
  try {
    return await navigator.share({ title, url });
  } catch (error) {
    // The visitor closed the share sheet, or has it open already. Any other failure, or no sheet, leads to copying.
    if (/Abort|InvalidState/.test((error as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(url);
    notice.textContent = `${copied}`;
  } catch {
    notice.textContent = `${byHand} ${url}`;
  }
}

/** While it is marked, the print styles leave out the rest of the page. */
function printAlone(button: HTMLElement) {
  const sheet = button.closest('fieldset') as HTMLElement;
  sheet.dataset.printAlone = '';
  addEventListener('afterprint', () => delete sheet.dataset.printAlone, { once: true });
  print();
}

/** An article's part of the script that every page loads. */
export function startArticle() {
  on('click', '[data-share]', share);
  on('click', '[data-print-checklist]', printAlone);
  for (const list of all('[data-contents]')) {
    const follow = () =>
      import('./follow-reader').then(
        ({ followReader }) => followReader(list),
        () => {},
      );
    if (scrollY) follow();
    else addEventListener('scroll', follow, { once: true });
  }
  // The index keeps its search in its address.
  if (document.referrer.startsWith(`${location.origin + blogPath}?`))
    for (const link of all('[data-back-to-blog]')) link.setAttribute('href', document.referrer);
}
