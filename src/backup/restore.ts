import { importSigningKey } from '../intake/signed-links';
import { applyErasures } from '../privacy/queries/erasures';
import type { ContentDb } from '../store/content-schema';
import { contentMigrationSet, leadMigrationSet } from '../store/migrate';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { backedUpContentTables, backedUpTables, tablesWithRule } from '../store/tables';
import { type AnyDb, pagesOf, untyped } from './backup-file';
import { openValidatedBackup, withMigratedBackup } from './open-backup';
import { type RestoredContent, restoreContent } from './restore-content';
import { addCrmRecords, addLeads, type RestoredLeads } from './restore-leads';
import { absentFrom, addMissingRows, insertMissing } from './restore-rows';
import { addSubscribers } from './restore-subscribers';

type Restored = RestoredLeads & RestoredContent;

/**
 * Adds the backup's rows that the store lacks, on either database. Existing rows win, so nothing that happened after
 * the backup is undone. Transactions are short, so that the server can store new leads meanwhile. Each lead is restored
 * atomically, and running this again completes an interrupted restore.
 */
export async function restore(store: Store, file: string): Promise<Restored> {
  const backup = await openValidatedBackup(file);
  const restored: Restored = { leads: 0, erased: 0, unconfirmed: 0, revisions: 0, notices: [] };
  try {
    await withMigratedBackup(backup, leadMigrationSet, backedUpTables, async (from) => {
      for (const [table, rule] of Object.entries(backedUpTables)) {
        if (rule === 'missing') await addMissingRows(from, untyped(store.db), table);
        if (rule === 'erasures') await applyErasures(store, from as unknown as Db);
        if (rule === 'users') await addUsers(from, store);
        if (rule === 'leads') await addLeads(from, store, restored);
        if (rule === 'subscribers') await addSubscribers(from, store);
        if (rule === 'crm-records') await addCrmRecords(from, store);
      }
      await importSigningKey(from as unknown as Db, store.db);
    });
    await withMigratedBackup(backup, contentMigrationSet, backedUpContentTables, async (from) => {
      for (const [table, rule] of Object.entries(backedUpContentTables))
        if (rule === 'missing') await addMissingRows(from, untyped(store.content), table);
      Object.assign(restored, await restoreContent(from as unknown as ContentDb, store));
    });
    return restored;
  } finally {
    await backup.destroy();
  }
}

async function addUsers(from: AnyDb, store: Store): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'users')) {
    await store.db.transaction().execute(async (trx) => {
      const users = await absentFrom(untyped(trx), 'users', page);
      await insertMissing(untyped(trx), 'users', users);
      for (const table of tablesWithRule('with-user') as string[]) {
        const rows = await from.selectFrom(table).selectAll().execute();
        const related = rows.filter(({ user_id }) => users.some(({ id }) => id === user_id));
        await insertMissing(untyped(trx), table, related);
      }
    });
  }
}
