import { type Db, dayMs } from '../../store/schema';

/** Expired copies are removed at least this often. */
const sweepMs = 60 * 60_000;

/** The time by which every automatic backup that has been started so far will be gone, or will have had erasures applied. */
export async function backupsExpireAt(db: Db, keepDays: number): Promise<string> {
  const { last } = await db
    .selectFrom('backups')
    .select(db.fn.max('started_at').as('last'))
    .where('state', '!=', 'failed')
    .executeTakeFirstOrThrow();
  // A store that has taken none may have been restored from one, at any time until now.
  const expiry = (last ? Date.parse(last) : Date.now()) + keepDays * dayMs;
  return new Date(Math.max(expiry, Date.now()) + sweepMs).toISOString();
}
