import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db, Tables } from './schema';

const noLimit = 2 ** 31 - 1;

/** Selects from a whole table or, if `ids` is given, from only the rows of those leads. */
export function selectForLeads<Table extends keyof Tables>(
  db: Db,
  table: Table,
  column: 'id' | 'lead_id',
  ids?: string[],
) {
  const name = sql.table(table);
  // The limit stops the planner from pushing outer conditions into the subquery, and so from choosing their index
  // instead of the index on the ids.
  const source = ids
    ? sql`(select * from ${name} where ${sql.ref(column)} in (${sql.join(ids)}) limit ${sql.lit(noLimit)})`.as(table)
    : table;
  return db.selectFrom(source as 'leads') as unknown as SelectQueryBuilder<Tables, Table, object>;
}
