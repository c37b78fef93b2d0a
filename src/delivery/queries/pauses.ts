import type { PauseCause } from '../../store/mail-schema';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';

export interface Pause {
  destination: string;
  cause: PauseCause;
  since: string;
  /** When the next probe may be sent. Null means that the pause lasts until a person acts. */
  until: string | null;
}

export async function readPauses(db: Db, only?: string): Promise<(Pause & { mailed: boolean })[]> {
  const rows = await db
    .selectFrom('pauses')
    .selectAll()
    .$if(only !== undefined, (query) => query.where('destination', '=', only ?? ''))
    .execute();
  const now = timestamp();
  return rows.map(({ updated_at, mailed, ...pause }) => ({
    ...pause,
    mailed: mailed === 1,
    // A pause dated in the future began before the clock was set back, so its wait is treated as over.
    ...(updated_at > timestamp(clockSlackMs) && { since: now, until: pause.until && now }),
  }));
}

export const isWaiting = ({ until }: Pause) => until === null || until > timestamp();

export async function writePause(db: Db, pause: Pause): Promise<void> {
  const row = { ...pause, updated_at: timestamp() };
  await db
    .insertInto('pauses')
    .values(row)
    .onConflict((conflict) => conflict.column('destination').doUpdateSet(row))
    .execute();
}

export async function endPause(db: Db, destination: string): Promise<void> {
  await db.deleteFrom('pauses').where('destination', '=', destination).execute();
}

/** Allows a probe now, and returns whether a pause was changed. A pause for a rate limit is left alone. */
export async function cutPauseShort(db: Db, destination: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('pauses')
    .set({ until: timestamp() })
    .where('destination', '=', destination)
    .where('cause', '!=', 'rate')
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function markPausesMailed(db: Db, pauses: Pause[]): Promise<void> {
  for (const { destination } of pauses) {
    await db.updateTable('pauses').set({ mailed: 1 }).where('destination', '=', destination).execute();
  }
}
