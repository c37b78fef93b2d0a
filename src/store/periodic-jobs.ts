import { clockSlackMs, type Db, timestamp } from './schema';

/** A next run that is later than this was scheduled before the clock was set back, so it counts as due. */
const latestValidTime = (everyMs: number) => timestamp(everyMs + clockSlackMs);

/** Returns true to one caller among all instances, and then false to every caller until `everyMs` has passed. */
export async function claimRun(db: Db, name: string, everyMs: number): Promise<boolean> {
  const next_at = timestamp(everyMs);
  const claimed = await db
    .insertInto('turns')
    .values({ name, next_at })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ next_at })
        .where((job) => job('turns.next_at', '<=', timestamp()).or('turns.next_at', '>', latestValidTime(everyMs))),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function isTooSoon(db: Db, name: string, everyMs: number): Promise<boolean> {
  const job = await db.selectFrom('turns').select('next_at').where('name', '=', name).executeTakeFirst();
  return job !== undefined && job.next_at > timestamp() && job.next_at <= latestValidTime(everyMs);
}

export async function setNextRun(db: Db, name: string, inMs: number): Promise<void> {
  await db
    .updateTable('turns')
    .set({ next_at: timestamp(inMs) })
    .where('name', '=', name)
    .execute();
}
