import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupSettings } from '../../settings/backups';
import type { Store, StoreLocation } from '../../store/store';
import { backUp } from '../backup';
import { updateBucket } from '../off-site/update-bucket';
import { openValidatedBackup } from '../open-backup';
import { placeOf, readRuns, updateRun } from '../queries/runs';
import { eraseFromBackup } from './erase-from-backup';
import { type Expiry, readExpiry } from './expiry';
import { backupName, copiesIn, namesIn } from './names';
import { makeRoom, roomCheck, sizeOf, storeBytes } from './room';

export type JobSettings = StoreLocation & { backups: BackupSettings };

/**
 * Takes the backup that was claimed at `startedAt`, if one was, and then brings the folder and the bucket up to date.
 * A step that fails stops no other, since copies must expire whether or not new ones can be made.
 */
export async function runBackupJob(store: Store, settings: JobSettings, startedAt?: string): Promise<void> {
  const { db } = store;
  const { folder, keepDays, bucket } = settings.backups;
  if (startedAt) {
    const result = await takeBackup(store, settings, startedAt).then(
      (contents) => ({ state: 'good', ...contents }) as const,
      (error: Error) => ({ state: 'failed', error: error.message }) as const,
    );
    await updateRun(db, startedAt, 'running', result);
  }
  const expiry = await readExpiry(db, keepDays);
  await expireInFolder(store, settings, expiry).finally(() => bucket && updateBucket(db, bucket, folder, expiry));
}

async function takeBackup(store: Store, settings: JobSettings, startedAt: string) {
  const { folder } = settings.backups;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeUnfinished(store, folder);
  const [checkRoom, estimate] = [roomCheck(settings, folder), await storeBytes(store, settings.dataDir)];
  await makeRoom(store, settings, folder, estimate);
  checkRoom(estimate);

  const file = join(folder, backupName(startedAt));
  let leads = 0;
  await backUp(settings, file, {
    beforeEachPage: checkRoom,
    async verify(written) {
      const backup = await openValidatedBackup(written);
      const counting = backup.selectFrom('leads').select(backup.fn.countAll<number>().as('count'));
      leads = (await counting.executeTakeFirstOrThrow().finally(() => backup.destroy())).count;
    },
  });
  return { leads, bytes: sizeOf(file) };
}

/** Removes what a killed process left. Instances may share the folder, so the file of a live run stays. */
async function removeUnfinished({ db }: Store, folder: string): Promise<void> {
  const unfinished = (await namesIn(folder)).filter((name) => /^xdr-site-.*Z\.db\.\w{6}\.partial$/.test(name));
  const { running } = await readRuns(db);
  for (const name of unfinished)
    if (!running || !name.startsWith(running.file)) await rm(join(folder, name), { force: true });
}

/** The last good backup outlives its period until another succeeds, but the people erased since then do not. */
async function expireInFolder(store: Store, settings: JobSettings, expiry: Expiry): Promise<void> {
  const { erasedAt, isExpired, isOverdue } = expiry;
  const { folder } = settings.backups;
  await removeUnfinished(store, folder);
  const copies = await copiesIn(folder);
  const { good } = await readRuns(store.db);
  const newest = copies.at(-1);
  const isReplacedElsewhere =
    good && newest && good.started_at > newest.takenAt && good.place !== placeOf(settings.backups);
  const kept = isReplacedElsewhere ? undefined : newest;
  for (const copy of copies) if (copy !== kept && isExpired(copy)) await rm(join(folder, copy.name), { force: true });
  if (!kept || !isOverdue(kept)) return;

  const [file, name] = [join(folder, kept.name), backupName(kept.takenAt, erasedAt)];
  await eraseFromBackup(store.db, file, join(folder, name), () => roomCheck(settings, folder)(sizeOf(file)));
  const change = { file: name, bytes: sizeOf(join(folder, name)), leads: null, copied_at: null };
  await updateRun(store.db, kept.takenAt, 'good', change);
}
