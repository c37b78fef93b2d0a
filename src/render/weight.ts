import { brotliCompressSync } from 'node:zlib';
import { brotliAt } from '../lib/brotli';
import { blocks } from '../site/blocks';
import type { PageFault } from './locate';
import type { RenderedPage } from './render-pages';

/** The bytes left for HTML after the font and script, in a first load of 70 KB, or 150 KB for a long read. */
const budgets = { page: 35_000, longRead: 115_000 };

/** An upper bound on the download. Only a page that is a little over budget gets the slow, exact compression. */
export const weigh = (html: Buffer, quickSize: number): number =>
  quickSize > budgets.page && quickSize < budgets.page * 1.3
    ? brotliCompressSync(html, brotliAt(11, html)).length
    : quickSize;

export function weightFaults({ file, page, weight }: RenderedPage): PageFault[] {
  const isLongRead = !page || page.blocks.some(({ type }) => blocks.find(type)?.longRead);
  const budget = isLongRead ? budgets.longRead : budgets.page;
  if (weight <= budget) return [];
  const heavy = `the page weighs ${Math.ceil(weight / 1000)} KB, and above ${budget / 1000} KB it is slow on a phone`;
  if (!page) return [{ file, message: `${heavy}. Split it in two` }];
  const sizes = page.blocks.map((block) => JSON.stringify(block).length);
  const field = ['blocks', sizes.indexOf(Math.max(...sizes))];
  return [{ file, field, message: `${heavy}. This is its largest block: shorten it, or move it to another page` }];
}
