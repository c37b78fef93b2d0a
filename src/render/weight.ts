import { brotliCompressSync } from 'node:zlib';
import type { Page } from '../content/kinds/pages';
import { brotliAt, quickQuality } from '../lib/brotli';
import { blocks } from '../site/blocks';
import type { PageFault } from './locate';
import type { RenderedPage } from './render-pages';

/** The bytes left for HTML after the font and script, in a first load of 70 KB, or 150 KB for a long read. */
const budgets = { page: 35_000, longRead: 115_000 };

/** An article or a job has no `page`, and is a long read. */
export const budgetOf = (page?: Page) =>
  !page || page.blocks.some(({ type }) => blocks.find(type)?.longRead) ? budgets.longRead : budgets.page;

/** Compresses a page as quickly as its budget allows. One that is far over it is not worth the slow, best setting. */
export function compressWithin(budget: number, html: Buffer): Buffer {
  let bytes = brotliCompressSync(html, brotliAt(3, html));
  if (bytes.length > budget) bytes = brotliCompressSync(html, brotliAt(quickQuality, html));
  if (bytes.length > budget && bytes.length < budget * 1.3) bytes = brotliCompressSync(html, brotliAt(11, html));
  return bytes;
}

export function weightFaults({ file, page, weight }: RenderedPage): PageFault[] {
  const budget = budgetOf(page);
  if (weight <= budget) return [];
  const heavy = `the page weighs ${Math.ceil(weight / 1000)} KB, and above ${budget / 1000} KB it is slow on a phone`;
  if (!page) return [{ file, message: `${heavy}. Split it in two` }];
  const sizes = page.blocks.map((block) => JSON.stringify(block).length);
  const field = ['blocks', sizes.indexOf(Math.max(...sizes))];
  return [{ file, field, message: `${heavy}. This is its largest block: shorten it, or move it to another page` }];
}
