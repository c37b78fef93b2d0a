import type { Content } from '../content/content';
import type { Sources } from '../content/data';
import type { FieldPath } from '../content/fault';
import { isHidden } from '../content/kinds/translations';
import { kindOf, readContent } from '../content/read-content';
import { placeOf } from '../documents/places';
import { summarise } from '../documents/summary';
import { createMemo } from '../lib/memo';
import { vendorPlaceholders } from '../publishing/addresses';
import { documentsIn } from '../render/snapshot';
import { blocks } from '../site/blocks';
import type { Place } from './finding';

const memo = createMemo();

/** Names documents and their fields as the editor does. */
export function placesIn(sources: Sources) {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const describe = (file: string, data = sources[file] ?? {}) => summarise(file, data, placeholders);
  function at(file: string, ...field: FieldPath): Place {
    const where = [describe(file).title, placeOf(file, sources[file], field)].filter(Boolean).join(' › ');
    return { where, to: `/edit/${file}`, goTo: field.length ? { file, field } : undefined, needs: 'publish' };
  }
  return { describe, at };
}

/** The published documents, as the findings look at them. */
export interface CheckedSite extends ReturnType<typeof placesIn> {
  /** Without the articles, which would take too long to read, and the pages of a language that is off the site. */
  content: Content;
  live: Sources;
}

/** Undefined if a document that every page needs has a fault. */
export function checkedSite(sources: Sources): CheckedSite | undefined {
  const live = documentsIn(sources);
  const quick = Object.entries(live).filter(([file]) => kindOf(file) !== 'articles');
  const { content } = readContent(Object.fromEntries(quick), blocks.schema, memo);
  if (!content) return;
  const pages = Object.entries(content.pages).filter(([, { lang }]) => !isHidden(content.translations, lang));
  return { ...placesIn(live), live, content: { ...content, pages: Object.fromEntries(pages) } };
}
