import { inPages } from '../../store/in-pages';
import type { Db } from '../../store/schema';
import { countLeads } from './count';
import { filterLeads, type LeadFilter } from './filter';

/**
 * Splits a filter into filters that each match at most `size` leads, oldest first. Pages are cut by time alone and the
 * other conditions are applied within each page. Paging with the full filter would often sort all matches again for
 * every page.
 */
export async function* leadBatches(db: Db, filter: LeadFilter, size: number): AsyncGenerator<LeadFilter> {
  if ((await countLeads(db, filter, size)) < size) return yield filter;
  const keys = filterLeads(db, { before: filter.before }).select(['received_at', 'id']);
  for await (const page of inPages(keys, { key: ['received_at', 'id'], from: filter.since, rowsPerPage: size })) {
    yield { ...filter, among: page.map(({ id }) => id) };
  }
}
