import { type SelectQueryBuilder, sql } from 'kysely';

interface PagingOptions<Row> {
  /** Columns that are indexed and, together, unique. */
  key: readonly [keyof Row & string, ...(keyof Row & string)[]];
  /** The lowest value of the key's first column. Pass it here and not in the query; `beyondCursor` explains why. */
  from?: string;
  rowsPerPage?: number;
}

/** Reads a large result a page at a time, so that no single query delays the storing of a new lead. */
export async function* inPages<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { key, from = '', rowsPerPage = 500 }: PagingOptions<NoInfer<Row>>,
): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let start = sql<boolean>`${sql.ref(key[0])} >= ${from}`;
  for (;;) {
    const page = (await query.where(start).orderBy(columns).limit(rowsPerPage).execute()) as Row[];
    const last = page.at(-1);
    if (!last) return;
    yield page;
    start = sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

/**
 * Drops the filter's time bound that a cursor at `time` has already passed. Given both the bound and the cursor, a
 * database may start its scan at the bound, and so read all earlier pages again for each page.
 */
export function beyondCursor<Filter extends { since?: string; before?: string }>(
  filter: Filter,
  time: string | undefined,
  oldestFirst?: boolean,
): Filter {
  if (time === undefined) return filter;
  const { since = '', before = '' } = filter;
  if (oldestFirst) return time >= since ? { ...filter, since: undefined } : filter;
  return time < before ? { ...filter, before: undefined } : filter;
}
