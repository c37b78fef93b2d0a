import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { withScratchFolder } from '../lib/scratch-folders';
import type { Settings } from '../settings/settings';
import { readDeskState } from '../store/desk-state';
import type { Db } from '../store/schema';
import { copiesAmong, copiesIn } from './automatic/names';
import { sizeOf } from './automatic/room';
import { openBackupFile } from './backup-file';
import { openBucket } from './off-site/bucket';
import { decrypterFor, decryptTo, streamOf } from './off-site/encryption';
import { firstRunAt } from './queries/runs';

/** The automatic backups in the folder and the bucket, oldest first. `at` is what `restore` takes. */
export async function listBackups({ backups }: Settings) {
  if (!backups) return { copies: [] };
  const { folder, bucket } = backups;
  const here = (await copiesIn(folder)).map(({ name }) => ({ name, at: join(folder, name) }));
  const offSite = bucket
    ? await openBucket(bucket)
        .list()
        .catch((error: Error) => error)
    : [];
  const copies = copiesAmong([
    ...(offSite instanceof Error ? [] : offSite).map(({ name, bytes }) => ({
      name,
      bytes,
      at: `${bucket?.url}/${name}`,
    })),
    ...here.map((copy) => ({ ...copy, bytes: sizeOf(copy.at) })),
  ]);
  return { copies, bucketError: offSite instanceof Error ? offSite : undefined };
}

/**
 * Restores the newest backup from before this store's own began, or else the newest. That can be the backup of a server
 * which replaced a lost one and was itself never restored. Then the lost one's last backup is restored too.
 */
export async function restoreLatest(
  db: Db,
  settings: Settings,
  restoreFrom: (source: string) => Promise<string | undefined>,
) {
  const { copies, bucketError } = await listBackups(settings);
  const last = copies.at(-1);
  if (bucketError && last)
    throw new Error(`${bucketError.message}\nThe bucket may have a newer backup. To do without it, restore ${last.at}`);
  if (!last) throw bucketError ?? new Error('There is no automatic backup in BACKUP_DIR or at BACKUP_S3_URL.');

  const newestBefore = (time = '') => copies.findLast(({ takenAt }) => takenAt < time);
  const first = newestBefore(await firstRunAt(db)) ?? last;
  for (let next: typeof first | undefined = first; next; ) {
    const { takenAt }: { takenAt: string } = next;
    const { at } = copies.findLast((copy) => copy.takenAt === takenAt && existsSync(copy.at)) ?? next;
    const began = await restoreFrom(at);
    next = newestBefore(began && began > takenAt ? takenAt : began);
  }
  return { hasLater: last.takenAt > first.takenAt };
}

/** When the backups began of the store that this file is a backup of, unless that store has ever been restored. */
export async function unrestoredSince(file: string): Promise<string | undefined> {
  const backup = openBackupFile(file, { readonly: true }) as unknown as Db;
  try {
    return (await readDeskState(backup, 'restored at')) ? undefined : await readDeskState(backup, 'backups began');
  } finally {
    await backup.destroy();
  }
}

async function isEncrypted(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(19)).finally(() => handle.close());
  return String(buffer) === 'age-encryption.org/';
}

/** The name in the bucket that `source` stands for. The bucket's key is never sent to any other address. */
function nameInBucket(source: string, url?: string): string | undefined {
  const name = url && source.startsWith(`${url}/`) ? source.slice(url.length + 1) : source;
  if (/^\w+:\/\//.test(name))
    throw new Error(`${source} is not below BACKUP_S3_URL. Set that and its key, or download the file first.`);
  return url && /^[\w.-]+\.age$/.test(name) ? name : undefined;
}

/** Calls `use` with a plain file for `source`, which may be encrypted, and may be in the bucket. */
export async function withBackupFile<Result>(
  source: string,
  { backups }: Settings,
  readIdentity: (() => Promise<string>) | undefined,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  const bucket = backups?.bucket;
  const name = existsSync(source) ? undefined : nameInBucket(source, bucket?.url);
  if (!name && !(await isEncrypted(source).catch(() => false))) return use(source);

  if (!readIdentity) throw new Error(`${source} is encrypted. Add --identity and the file with its private key.`);
  const decrypter = decrypterFor(await readIdentity());
  return withScratchFolder('restore', async (folder) => {
    const file = join(folder, 'backup.db');
    await decryptTo(decrypter, source, name && bucket ? await openBucket(bucket).get(name) : streamOf(source), file);
    return use(file);
  });
}
