import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BucketSettings } from '../../settings/backups';
import type { BackupRow } from '../../store/backup-schema';
import { type Db, timestamp } from '../../store/schema';
import type { Expiry } from '../automatic/expiry';
import { graceMs } from '../automatic/problems';
import { readRuns, updateRun } from '../queries/runs';
import { type Bucket, openBucket } from './bucket';
import { encryptFile } from './encryption';

/** Copies the last good backup to the bucket unless it is there, expires old copies, and records how that went. */
export async function updateBucket(db: Db, settings: BucketSettings, folder: string, expiry: Expiry): Promise<void> {
  const bucket = openBucket(settings);
  const { good } = await readRuns(db);
  if (!good) return expire(bucket, expiry);

  const record = (change: Partial<BackupRow>) => updateRun(db, good.started_at, 'good', change);
  const errors: string[] = [];
  const noteError = ({ message }: Error) => void errors.push(message);
  const isCopied = await copy(bucket, settings.recipients, folder, good).catch(noteError);
  if (isCopied && !good.copied_at) await record({ copied_at: timestamp() });
  await expire(bucket, expiry).catch(noteError);
  if (isCopied || errors.length) await record({ copy_error: errors[0] ?? null });
}

/** Returns false if the file is on another instance, which may yet copy it. */
async function copy(bucket: Bucket, recipients: string[], folder: string, run: BackupRow): Promise<boolean> {
  const [file, name] = [join(folder, run.file), `${run.file}.age`];
  const sizeThere = async () => (await bucket.list()).find((copy) => copy.name === name)?.bytes ?? 0;
  // Encrypting makes a file larger, so a smaller one is what an interrupted upload left.
  if ((await sizeThere()) > Number(run.bytes)) return true;
  if (!existsSync(file)) {
    if (run.started_at > timestamp(-graceMs)) return false;
    throw new Error(`The last good backup is not in the bucket, and was left at ${run.place}`);
  }
  const { body, bytes } = await encryptFile(file, recipients);
  await bucket.put(name, body, bytes);
  if ((await sizeThere()) !== bytes) throw new Error('The bucket took the copy, but does not list it whole');
  return true;
}

/** The newest copy stays, unless it holds an erased person past their date. It is encrypted, so it cannot be edited. */
async function expire(bucket: Bucket, { isExpired, isOverdue }: Expiry): Promise<void> {
  const copies = await bucket.list();
  for (const copy of copies) if ((copy === copies.at(-1) ? isOverdue : isExpired)(copy)) await bucket.remove(copy.name);
}
