import { decodeAddress } from '../content/addresses';
import type { Content } from '../content/content';
import { notFoundPath } from '../content/kinds/pages';
import { type Redirect, readRow } from '../content/kinds/redirects';
import { limits } from '../content/limits';
import { type Memo, perObject } from '../lib/memo';
import type { RenderedPage } from './render-pages';

function redirectsOf(memo: Memo, { file, path, page, article }: RenderedPage): Redirect[] {
  const entries = (page ?? article)?.oldAddresses;
  // A translation is a copy of its original, whose addresses these are.
  if (!entries || page?.translation || path.endsWith(notFoundPath)) return [];
  return memo(`old addresses of ${file}`, [path, JSON.stringify(entries)], () =>
    entries.flatMap(({ from, to }) => {
      const reading = readRow({ from, to: to || path }, {});
      const isUsable = 'redirect' in reading && (!to || reading.redirect.to.startsWith('/media/'));
      // Numbered after every row of redirects.csv, which therefore wins a tie.
      return isUsable ? { ...reading.redirect, row: limits.redirects } : [];
    }),
  );
}

/**
 * The rows of redirects.csv, and then the old addresses of these pages. It is the same array for as long as none of them
 * changes. `files` are the addresses that are not pages.
 */
export function allRedirects(memo: Memo, slot: string, content: Content, pages: RenderedPage[], files: string[]) {
  const ownRedirects = memo('old addresses', [], () => perObject((page: RenderedPage) => redirectsOf(memo, page)));
  const lists = pages
    .filter((page) => ownRedirects(page).length)
    .sort((a, b) => (a.file < b.file ? -1 : 1))
    .map(ownRedirects);
  if (lists.length === 0) return content.redirects;

  const downloads = Object.values(content.forms).flatMap(({ download }) => download?.file ?? []);
  return memo(`${slot} redirects`, [content.redirects, files, ...downloads, ...lists], () => {
    // A form's download stays behind its form.
    const offered = new Set(files.filter((file) => !downloads.includes(file)));
    const own = lists.flat().filter(({ to }) => !to.startsWith('/media/') || offered.has(decodeAddress(to)));
    return [...content.redirects, ...own];
  });
}
