import { type SelectQueryBuilder, sql } from 'kysely';

const rowsPerPage = 500;

/** A long reading in short steps, so that no new lead waits for it. `key` is indexed, and tells every row apart. */
export async function* inPages<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  key: readonly (keyof Row & string)[],
): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let rest = query;
  for (;;) {
    const page = (await rest.orderBy(columns).limit(rowsPerPage).execute()) as Row[];
    const last = page.at(-1);
    if (!last) return;
    yield page;
    rest = query.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
  }
}
