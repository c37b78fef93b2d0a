import { currentNames } from '../../publishing/queries/names';
import type { ContentDb, ScheduleRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';
import { decoded } from './drafts';

const schedules = (db: ContentDb) =>
  db
    .selectFrom('schedules')
    .innerJoin(currentNames(db).as('names'), 'names.document', 'schedules.document')
    .selectAll('schedules')
    .select('path');

export const listSchedules = async (db: ContentDb) => (await schedules(db).orderBy('due_at').execute()).map(decoded);

export type Scheduled = Awaited<ReturnType<typeof listSchedules>>[number];

/** The documents of the schedule that has been due longest. */
export async function dueSchedule(db: ContentDb): Promise<Scheduled[]> {
  const first = db
    .selectFrom('schedules')
    .select('batch')
    .where('failure', 'is', null)
    .where('due_at', '<=', timestamp())
    .orderBy('due_at')
    .limit(1);
  return (await schedules(db).where('batch', '=', first).execute()).map(decoded);
}

export async function writeSchedule(db: ContentDb, rows: ScheduleRow[]): Promise<void> {
  for (const { document } of rows) await unschedule(db, document);
  await db.insertInto('schedules').values(rows).execute();
}

/** Takes one document out of its schedule. */
export async function unschedule(db: ContentDb, document: string): Promise<void> {
  await db.deleteFrom('schedules').where('document', '=', document).execute();
}

/** Deletes a schedule, and returns how many documents were still in it. */
export const deleteSchedule = async (db: ContentDb, batch: string) =>
  Number((await db.deleteFrom('schedules').where('batch', '=', batch).executeTakeFirst()).numDeletedRows);

/** Marks a schedule as failed. Returns true only for the first caller. */
export async function failSchedule(db: ContentDb, batch: string, failure: string): Promise<boolean> {
  const waiting = db.updateTable('schedules').where('batch', '=', batch).where('failure', 'is', null);
  return (await waiting.set({ failure }).executeTakeFirst()).numUpdatedRows > 0;
}
