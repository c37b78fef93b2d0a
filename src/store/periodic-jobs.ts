import { clockSlackMs, type Db, timestamp } from './schema';

/** A turn that is further off than this was set before the clock went back, and is due. */
const latest = (everyMs: number) => timestamp(everyMs + clockSlackMs);

/** True for one caller, among all instances, and then for none until `everyMs` has passed. */
export async function claimRun(db: Db, name: string, everyMs: number): Promise<boolean> {
  const next_at = timestamp(everyMs);
  const taken = await db
    .insertInto('turns')
    .values({ name, next_at })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ next_at })
        .where((turn) => turn('turns.next_at', '<=', timestamp()).or('turns.next_at', '>', latest(everyMs))),
    )
    .returning('name')
    .executeTakeFirst();
  return taken !== undefined;
}

export async function isTooSoon(db: Db, name: string, everyMs: number): Promise<boolean> {
  const turn = await db.selectFrom('turns').select('next_at').where('name', '=', name).executeTakeFirst();
  return turn !== undefined && turn.next_at > timestamp() && turn.next_at <= latest(everyMs);
}

export async function setNextRun(db: Db, name: string, inMs: number): Promise<void> {
  await db
    .updateTable('turns')
    .set({ next_at: timestamp(inMs) })
    .where('name', '=', name)
    .execute();
}
