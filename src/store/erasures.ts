import { createHash } from 'node:crypto';
import { commandLine, recordEvent } from './audit';
import { emailKey } from './keys';
import { filterLeads } from './lead-filter';
import type { NewLead } from './lead-writes';
import { listMail } from './list-outbox';
import { listMailTo } from './mailings';
import { keepOptOuts } from './opt-outs';
import { type Db, type ErasureRow, timestamp } from './schema';
import type { Store } from './store';
import { findSubscriptions } from './subscribers';
import { eraseFormerUser } from './users';

/** What the store holds about one person. */
export interface Holdings {
  leads: number;
  resumes: number;
  subscriptions: number;
  /** Where their details were, or may have been, sent. */
  destinations: string[];
}

const hashOf = (email: string) =>
  createHash('sha256')
    .update(`xdr-site erasure ${emailKey(email)}`)
    .digest('hex');

export const holdingsOf = async (store: Store, email: string) =>
  tally(store.db, email, await store.spool.leadsOf(email));

async function tally(db: Db, email: string, spooled: NewLead[]): Promise<Holdings> {
  const theirs = filterLeads(db, { email });
  const leads = await theirs.select(['id', 'resume_name']).execute();
  const waiting = spooled.filter((lead) => !leads.some(({ id }) => id === lead.id));
  const sentFrom = (outbox: 'deliveries' | 'visitor_mail') =>
    db.selectFrom(outbox).select('destination').where('lead_id', 'in', theirs.select('id'));
  const deliveries = await sentFrom('deliveries').union(sentFrom('visitor_mail')).orderBy('destination').execute();
  const mailed = (await listMailTo(db, email)).length > 0;
  return {
    leads: leads.length + waiting.length,
    resumes: leads.filter((lead) => lead.resume_name !== null).length + waiting.filter((lead) => lead.resume).length,
    subscriptions: (await findSubscriptions(db, email)).length,
    destinations: [...deliveries.map(({ destination }) => destination), ...(mailed ? [listMail] : [])],
  };
}

/** Deletes a person's rows and spooled leads, and records that they were erased. Gives what there was. */
export async function deletePerson(store: Store, email: string, by = commandLine): Promise<Holdings> {
  const spooled = await store.spool.erase(email);
  return store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['erasures']);
    const held = await tally(trx, email, spooled);
    await keepOptOuts(
      trx,
      await trx.selectFrom('subscribers').selectAll().where('email_key', '=', emailKey(email)).execute(),
    );
    for (const table of ['subscribers', 'leads'] as const) {
      await trx.deleteFrom(table).where('email_key', '=', emailKey(email)).execute();
    }
    await eraseFormerUser(trx, email);
    const detail = `submissions: ${held.leads}, resumes: ${held.resumes}, subscriptions: ${held.subscriptions}`;
    await recordEvent(trx, by, 'erased', { detail });
    const latest = { erased_at: timestamp(), scrubbed: 0 } as const;
    await trx
      .insertInto('erasures')
      .values({ email_hash: hashOf(email), ...latest })
      .onConflict((conflict) => conflict.column('email_hash').doUpdateSet(latest))
      .execute();
    return held;
  });
}

/**
 * Drops the items that date from before their person's erasure; what that person sent later is theirs to send.
 * No erasure begins until the transaction ends, so what it then inserts cannot be missed by one.
 */
export async function withoutErased<Item>(
  store: Store,
  trx: Db,
  items: Item[],
  about: (item: Item) => { email: string; at: string },
): Promise<Item[]> {
  if (items.length === 0) return [];
  await store.lock(trx, ['erasures']);
  const hashed = items.map((item) => ({ item, hash: hashOf(about(item).email) }));
  const hashes = hashed.map(({ hash }) => hash);
  const erasures = await trx.selectFrom('erasures').selectAll().where('email_hash', 'in', hashes).execute();
  const erasedAt = new Map(erasures.map((erasure) => [erasure.email_hash, erasure.erased_at]));
  return hashed.filter(({ item, hash }) => about(item).at > (erasedAt.get(hash) ?? '')).map(({ item }) => item);
}

export const unscrubbedErasures = (db: Db) => db.selectFrom('erasures').selectAll().where('scrubbed', '=', 0).execute();

export async function markScrubbed(db: Db, erasures: ErasureRow[]): Promise<void> {
  for (const { email_hash, erased_at } of erasures) {
    await db
      .updateTable('erasures')
      .set({ scrubbed: 1 })
      .where('email_hash', '=', email_hash)
      .where('erased_at', '=', erased_at)
      .execute();
  }
}
