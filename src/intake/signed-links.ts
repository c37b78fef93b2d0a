import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import type { Form } from '../forms/form';
import { initDeskState, readDeskState, writeDeskState } from '../store/desk-state';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';

interface SignedLink {
  /** A form's revision, or a lead's id. */
  subject: string;
  issuedAt: number;
}

export type SignedLinks = ReturnType<typeof createSignedLinks>;

/** The store's own key, which signs new links, followed by keys restored from backups, which only verify. */
type Keys = [own: string, ...restored: string[]];

async function readKeys(db: Db): Promise<string[]> {
  const keys = db.selectFrom('desk_state').select('value').where(sql`name`, 'like', 'passes%');
  return (await keys.orderBy('name').execute()).map(({ value }) => value);
}

const initKey = (db: Db) => initDeskState(db, 'passes', randomBytes(32).toString('hex'));

/** Imports a backup's signing key beside the store's own, so that links issued before the backup still work. */
export async function importSigningKey(backup: Db, db: Db): Promise<void> {
  const backupKey = await readDeskState(backup, 'passes');
  if (backupKey && backupKey !== (await initDeskState(db, 'passes', backupKey)))
    await writeDeskState(db, `passes ${backupKey.slice(0, 16)}`, backupKey);
}

const signatureOf = (text: string, key: string) => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

export function createSignedLinks({ db }: Store) {
  let keys: Keys | undefined;

  /** Caches the keys in memory, so that links keep working while the store is unavailable. */
  async function loadKeys(): Promise<Keys> {
    const [own = await initKey(db), ...restored] = await readKeys(db);
    keys = [own, ...restored];
    return keys;
  }

  async function sign(subject: string, now: number): Promise<string> {
    const text = `${subject}-${Math.floor(now / 1000)}`;
    const [own] = keys ?? (await loadKeys());
    return `${text}-${signatureOf(text, own)}`;
  }

  /** Ignores text around the token, because a link copied from a mail often gains punctuation or a line break. */
  async function verify(token: unknown, pattern: RegExp): Promise<SignedLink | undefined> {
    const normalised = String(token).slice(0, 200).replace(/\s/g, '').toLowerCase();
    const [, subject = '', seconds, signature] = pattern.exec(normalised) ?? [];
    if (!signature) return;
    const signedWith = (key: string) =>
      timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(`${subject}-${seconds}`, key)));
    if ((keys ?? (await loadKeys())).some(signedWith)) return { subject, issuedAt: Number(seconds) * 1000 };
  }

  return {
    loadKeys,
    /** Proof that a form was submitted. It identifies nobody, so there is nothing to store or erase. */
    issue: ({ revision = '' }: Form, now = Date.now()) => sign(revision, now),
    read: (token: unknown) => verify(token, /([0-9a-f]{16})-(\d{1,12})-([0-9a-f]{32})/),
    /** Proof of having sent this lead. Its id alone is none, since logs and the CRM hold that too. */
    issueForLead: (id: string, now = Date.now()) => sign(id, now),
    readLead: (token: unknown) => verify(token, /^([0-9a-f-]{36})-(\d{1,12})-([0-9a-f]{32})$/),
  };
}
