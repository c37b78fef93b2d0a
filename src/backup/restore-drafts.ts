import { type ContentDb, type DraftRow, revisionsLock, type ScheduleRow } from '../store/content-schema';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import type { AnyDb } from './backup-file';

const overdueMessage = 'Its time had passed when it was restored from a backup.';

/** The documents that have a draft in the store, or were published, discarded or renamed after the backup. */
async function pathsChangedSinceBackup(from: AnyDb, db: ContentDb): Promise<Set<string>> {
  const paths = new Set((await db.selectFrom('drafts').select('document').execute()).map(({ document }) => document));
  for (const table of ['revisions', 'set_aside'] as const) {
    const known = new Set((await from.selectFrom(table).select('id').execute()).map(({ id }) => id));
    const rows = await db.selectFrom(table).select(['id', 'document']).execute();
    for (const { document } of rows.filter(({ id }) => !known.has(id))) paths.add(document);
  }
  return paths;
}

/**
 * Restores drafts and their schedules, except for documents that have changed since the backup. An overdue schedule is
 * marked as failed, so that nothing is published late.
 */
export async function addDrafts(from: AnyDb, store: Store): Promise<void> {
  const drafts = (await from.selectFrom('drafts').selectAll().execute()) as unknown as DraftRow[];
  const schedules = (await from.selectFrom('schedules').selectAll().execute()) as unknown as ScheduleRow[];
  await store.content.transaction().execute(async (trx) => {
    await store.lock(trx, [revisionsLock]);
    const skipped = await pathsChangedSinceBackup(from, trx);
    for (const draft of drafts.filter(({ document }) => !skipped.has(document)))
      await trx.insertInto('drafts').values(draft).execute();
    for (const row of schedules.filter(({ document }) => !skipped.has(document))) {
      await trx
        .insertInto('schedules')
        .values({ ...row, failure: row.failure ?? (row.due_at <= timestamp() ? overdueMessage : null) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}
