import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import type { Form } from '../forms/form';
import { initDeskState, readDeskState, writeDeskState } from '../store/desk-state';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';

/** Proof that a form was sent at some time. It names no person, so nothing is stored and nothing needs erasing. */
interface SignedLink {
  revision: string;
  issuedAt: number;
}

export type SignedLinks = ReturnType<typeof createSignedLinks>;

/** The store's own key, which signs, and then those that came with backups. */
type Keys = [own: string, ...restored: string[]];

async function readKeys(db: Db): Promise<string[]> {
  const keys = db.selectFrom('desk_state').select('value').where(sql`name`, 'like', 'passes%');
  return (await keys.orderBy('name').execute()).map(({ value }) => value);
}

const agreeOnKey = (db: Db) => initDeskState(db, 'passes', randomBytes(32).toString('hex'));

/** Keeps the links that a backup's store gave out working here, beside this store's own. */
export async function importSigningKey(backup: Db, db: Db): Promise<void> {
  const theirs = await readDeskState(backup, 'passes');
  if (theirs && theirs !== (await initDeskState(db, 'passes', theirs)))
    await writeDeskState(db, `passes ${theirs.slice(0, 16)}`, theirs);
}

const signatureOf = (text: string, key: string) => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

export function createSignedLinks({ db }: Store) {
  let keys: Keys | undefined;

  /** They are then held in memory, so that links work while the store is away. */
  async function loadKeys(): Promise<Keys> {
    const [own = await agreeOnKey(db), ...restored] = await readKeys(db);
    keys = [own, ...restored];
    return keys;
  }

  return {
    loadKeys,
    async issue({ revision = '' }: Form, now = Date.now()): Promise<string> {
      const text = `${revision}-${Math.floor(now / 1000)}`;
      const [own] = keys ?? (await loadKeys());
      return `${text}-${signatureOf(text, own)}`;
    },

    /** A link copied from a mail often brings a bracket, a full stop or a line break with it. */
    async read(token: unknown): Promise<SignedLink | undefined> {
      const tidy = String(token).slice(0, 200).replace(/\s/g, '').toLowerCase();
      const [, revision = '', seconds, signature] = /([0-9a-f]{16})-(\d{1,12})-([0-9a-f]{32})/.exec(tidy) ?? [];
      if (!signature) return;
      const signedWith = (key: string) =>
        timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(`${revision}-${seconds}`, key)));
      if ((keys ?? (await loadKeys())).some(signedWith)) return { revision, issuedAt: Number(seconds) * 1000 };
    },
  };
}
