import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { link, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../../settings/settings';
import { syncFolder } from '../../store/spool-folder';

type KeySettings = Pick<Settings, 'secretKey' | 'dataDir'>;

const keyFile = ({ dataDir }: KeySettings) => join(dataDir, 'secret.key');

/** The keys that may open a connection's secrets: SECRET_KEY, and the one that this machine generated. */
export function readKeys(settings: KeySettings): string[] {
  const generated = existsSync(keyFile(settings)) ? readFileSync(keyFile(settings), 'utf8').trim() : undefined;
  return [settings.secretKey, generated].filter((key): key is string => Boolean(key));
}

/** The key with which to encrypt. Without SECRET_KEY, the first call generates one. */
export async function encryptionKey(settings: KeySettings): Promise<string> {
  if (readKeys(settings).length === 0) await generateKey(settings);
  const [key] = readKeys(settings);
  if (!key) throw new Error(`${keyFile(settings)} is empty. Put the key back in it, or delete it.`);
  return key;
}

/** The file appears whole or not at all, and of two that are made at once the first stays. */
async function generateKey(settings: KeySettings): Promise<void> {
  const draft = `${keyFile(settings)}.${randomBytes(4).toString('hex')}`;
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    await link(draft, keyFile(settings)).catch((error) => error.code === 'EEXIST' || Promise.reject(error));
    await syncFolder(settings.dataDir);
  } finally {
    await rm(draft, { force: true });
  }
}
