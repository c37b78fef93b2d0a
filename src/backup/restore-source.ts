import { existsSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { withScratchFolder } from '../lib/scratch-folders';
import type { Settings } from '../settings/settings';
import type { Db } from '../store/schema';
import { copiesAmong, copiesIn } from './automatic/names';
import { sizeOf } from './automatic/room';
import { openBucket } from './off-site/bucket';
import { decrypterFor, decryptTo, streamOf } from './off-site/encryption';
import { firstRunAt } from './queries/runs';

/** The automatic backups in the folder and the bucket, oldest first. `at` is what `restore` takes. */
export async function listBackups({ backups }: Settings) {
  if (!backups) return [];
  const { folder, bucket } = backups;
  const here = (await copiesIn(folder)).map(({ name }) => ({ name, at: join(folder, name) }));
  const offSite = bucket ? await openBucket(bucket).list() : [];
  return copiesAmong([
    ...offSite.map(({ name, bytes }) => ({ name, bytes, at: `${bucket?.url}/${name}` })),
    ...here.map((copy) => ({ ...copy, bytes: sizeOf(copy.at) })),
  ]);
}

/** A new server soon backs up its own empty store, so a backup from before its first one is preferred. */
export async function latestBackup(db: Db, settings: Settings) {
  const [copies, since] = [await listBackups(settings), await firstRunAt(db)];
  const newest = copies.findLast(({ takenAt }) => takenAt < since) ?? copies.at(-1);
  if (!newest) throw new Error('There is no automatic backup in BACKUP_DIR or at BACKUP_S3_URL.');
  const same = copies.filter(({ takenAt }) => takenAt === newest.takenAt);
  const { at } = same.findLast((copy) => existsSync(copy.at)) ?? newest;
  return { at, hasLater: copies.some(({ takenAt }) => takenAt > newest.takenAt) };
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
  identityFile: string | undefined,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  const bucket = backups?.bucket;
  const name = existsSync(source) ? undefined : nameInBucket(source, bucket?.url);
  if (!name && !(await isEncrypted(source).catch(() => false))) return use(source);

  if (!identityFile) throw new Error(`${source} is encrypted. Add --identity and the file with its private key.`);
  if (identityFile !== '-' && !existsSync(identityFile))
    throw new Error('There is no such file as --identity names. It takes the key’s file, and not the key.');
  const decrypter = decrypterFor(await (identityFile === '-' ? text(process.stdin) : readFile(identityFile, 'utf8')));
  return withScratchFolder('restore', async (folder) => {
    const file = join(folder, 'backup.db');
    await decryptTo(decrypter, source, name && bucket ? await openBucket(bucket).get(name) : streamOf(source), file);
    return use(file);
  });
}
