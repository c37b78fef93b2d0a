import { randomBytes } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { applyErasures } from '../../privacy/queries/erasures';
import { applyMigrations, leadMigrationSet } from '../../store/migrate';
import type { Db } from '../../store/schema';
import { openBackupFile, untyped } from '../backup-file';
import { openValidatedBackup } from '../open-backup';

/** Replaces `file` with `target`, which is the same backup without the people who have been erased since. */
export async function eraseFromBackup(live: Db, file: string, target: string, checkRoom: () => void): Promise<void> {
  const partial = `${target}.${randomBytes(3).toString('hex')}.partial`;
  const backup = openBackupFile(file) as unknown as Db;
  try {
    // The rows are overwritten in place first, because a full disk is the likeliest reason for being here.
    await sql`pragma secure_delete = on`.execute(backup);
    await backup.transaction().execute((trx) => applyMigrations(untyped(trx), 'sqlite', leadMigrationSet));
    await applyErasures({ db: backup }, live);
    for (const user of await live.selectFrom('users').selectAll().whereRef('email', '=', 'id').execute())
      await backup.updateTable('users').set(user).where('id', '=', user.id).execute();

    checkRoom();
    await writeFile(partial, '', { mode: 0o600, flag: 'wx' });
    await sql`vacuum into ${partial}`.execute(backup);
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await (await openValidatedBackup(partial)).destroy();
    await rename(partial, target);
  } finally {
    await backup.destroy();
    await rm(partial, { force: true });
  }
  await rm(file);
}
