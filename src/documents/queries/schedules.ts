import type { ContentDb, ScheduleRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

export const listSchedules = (db: ContentDb) => db.selectFrom('schedules').selectAll().orderBy('due_at').execute();

export const findSchedule = (db: ContentDb, path: string) =>
  db.selectFrom('schedules').selectAll().where('path', '=', path).executeTakeFirst();

export async function setScheduleBase(db: ContentDb, path: string, base: string | null): Promise<void> {
  await db.updateTable('schedules').set({ base }).where('path', '=', path).execute();
}

/** The documents of the schedule that has been due longest. */
export const dueSchedule = (db: ContentDb) =>
  db
    .selectFrom('schedules')
    .selectAll()
    .where('batch', '=', (query) =>
      query
        .selectFrom('schedules')
        .select('batch')
        .where('failure', 'is', null)
        .where('due_at', '<=', timestamp())
        .orderBy('due_at')
        .limit(1),
    )
    .execute();

export async function writeSchedule(db: ContentDb, rows: ScheduleRow[]): Promise<void> {
  for (const { path } of rows) await unschedule(db, path);
  await db.insertInto('schedules').values(rows).execute();
}

/** Takes one document out of its schedule. */
export async function unschedule(db: ContentDb, path: string): Promise<void> {
  await db.deleteFrom('schedules').where('path', '=', path).execute();
}

/** Deletes a schedule, and returns the paths of the documents that were still in it. */
export async function deleteSchedule(db: ContentDb, batch: string): Promise<string[]> {
  return (await db.deleteFrom('schedules').where('batch', '=', batch).returning('path').execute()).map(
    ({ path }) => path,
  );
}

/** Marks a schedule as failed. Returns true only for the first caller. */
export async function failSchedule(db: ContentDb, batch: string, failure: string): Promise<boolean> {
  const waiting = db.updateTable('schedules').where('batch', '=', batch).where('failure', 'is', null);
  return (await waiting.set({ failure }).executeTakeFirst()).numUpdatedRows > 0;
}

export async function moveSchedule(db: ContentDb, from: string, to: string): Promise<void> {
  await db.updateTable('schedules').set({ path: to }).where('path', '=', from).execute();
}
