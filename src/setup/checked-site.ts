import type { Content } from '../content/content';
import { listIn, type Sources, textIn } from '../content/data';
import { nameOf } from '../content/document-name';
import type { FieldPath } from '../content/fault';
import type { Page } from '../content/kinds/pages';
import { isHidden } from '../content/kinds/translations';
import { anyBlock } from '../content/parts';
import { kindOf, readContent } from '../content/read-content';
import { placeOf } from '../documents/places';
import { summarise } from '../documents/summary';
import { createMemo } from '../lib/memo';
import { vendorPlaceholders } from '../publishing/addresses';
import { isSharedFile } from '../publishing/published-shared';
import { documentsIn } from '../render/snapshot';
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

/** What the findings need of a page. It was checked when it was published, and checking it again would be slow. */
type WrittenPage = Pick<Page, 'path' | 'blocks'>;

/** The published documents, as the findings look at them. */
export interface CheckedSite extends ReturnType<typeof placesIn> {
  /** It lacks the pages of a language that is off the site. */
  content: Omit<Content, 'pages' | 'articles'> & { pages: Record<string, WrittenPage> };
  live: Sources;
}

/** Undefined if a document that every page needs has a fault. */
export function checkedSite(sources: Sources): CheckedSite | undefined {
  const live = documentsIn(sources);
  const small = Object.entries(live).filter(([file]) => isSharedFile(file) || kindOf(file) === 'translations');
  const { content } = readContent(Object.fromEntries(small), anyBlock, memo);
  if (!content) return;
  const pages = Object.entries(live).flatMap(([file, data]): [string, WrittenPage][] => {
    if (kindOf(file) !== 'pages' || isHidden(content.translations, textIn(data, 'lang'))) return [];
    return [[nameOf(file), { path: textIn(data, 'path') ?? '', blocks: listIn(data, 'blocks').map(Object) }]];
  });
  return { ...placesIn(live), live, content: { ...content, pages: Object.fromEntries(pages) } };
}
