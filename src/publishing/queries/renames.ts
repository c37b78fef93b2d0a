import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ContentDb, NamePeriod, RenameRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

/** Oldest first. */
export const listRenames = (db: ContentDb) => db.selectFrom('renames').selectAll().orderBy('created_at').execute();

export async function recordRename(db: ContentDb, rename: Omit<RenameRow, 'id' | 'created_at'>): Promise<void> {
  await db
    .insertInto('renames')
    .values({ ...rename, id: randomUUID(), created_at: timestamp() })
    .execute();
}

/** Matches the rows that were written under any of these names during that name's period. */
export function during(namePeriods: NamePeriod[], column: 'created_at' | 'saved_at') {
  const at = sql.ref(column);
  const each = namePeriods.map(
    ({ path, after, until }) =>
      sql`(path = ${path} and ${at} > ${after} ${until ? sql`and ${at} <= ${until}` : sql``})`,
  );
  return sql<boolean>`(${sql.join(each, sql` or `)})`;
}
