import { initDeskState, readDeskState } from '../../store/desk-state';
import { type Db, timestamp } from '../../store/schema';
import type { Actor } from '../../team/identify';
import { listUsers } from '../../team/queries/users';

export const stepNames = ['admin', 'company', 'connections', 'team', 'test'] as const;
export type StepName = (typeof stepNames)[number];

/** When a release that has the set-up first ran on this store. Whatever is older came with an upgrade or a restore. */
export const firstStartOf = async (db: Db) =>
  (await readDeskState(db, 'set-up offered')) ?? initDeskState(db, 'set-up offered', timestamp());

/** A lead that the owner sent while looking round a new site does not make it one that is in use. */
async function isInUse(db: Db): Promise<boolean> {
  if ((await listUsers(db)).length) return true;
  const since = await firstStartOf(db);
  const lead = db.selectFrom('leads').select('id').where('received_at', '<', since).limit(1);
  const event = db.selectFrom('audit_events').select('id').where('at', '<', since).limit(1);
  return Boolean((await lead.executeTakeFirst()) ?? (await event.executeTakeFirst()));
}

/** Whether the desk opens on the set-up for this person. Colleagues who are added during it get Today. */
export async function opensOnSetUp(db: Db, { via, id, may }: Actor): Promise<boolean> {
  if (!may.includes('people') || (await readDeskState(db, 'set-up ended'))) return false;
  const admin = await readDeskState(db, 'set-up admin');
  if (admin) return via === 'token' || id === admin;
  return via === 'token' && ((await readDeskState(db, 'set-up begun')) !== undefined || !(await isInUse(db)));
}

/** Call this before the set-up adds anyone, which would make the site look as if it were in use. */
export async function beginSetUp(db: Db, actor: Actor): Promise<void> {
  await initDeskState(db, (await opensOnSetUp(db, actor)) ? 'set-up begun' : 'set-up ended', timestamp());
}
