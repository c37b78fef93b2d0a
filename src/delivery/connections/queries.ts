import type { ConnectionRow } from '../../store/connection-schema';
import type { Db } from '../../store/schema';

export const readConnections = (db: Db): Promise<ConnectionRow[]> =>
  db.selectFrom('connections').selectAll().orderBy('name').execute();

export async function writeConnection(db: Db, row: ConnectionRow): Promise<void> {
  await db
    .insertInto('connections')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}
