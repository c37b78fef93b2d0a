import { createHash } from 'node:crypto';
import { saveOptOuts } from '../../audience/queries/opt-outs';
import { wasImported } from '../../audience/queries/subscribers';
import { inPages } from '../../store/in-pages';
import { emailKey, mailboxKey } from '../../store/keys';
import { type Db, type ErasureRow, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { commandLine, recordEvent } from '../../team/queries/audit';
import { eraseFormerUser } from '../../team/queries/users';
import { forgetPersonInCrm } from './crm-records';
import {
  belongsToPerson,
  countPersonalData,
  type PersonalDataSummary,
  subscriptionsOf,
  underOtherAddresses,
  versionsOf,
} from './personal-data';

/** Hashes an id, or an address that `emailKey` has normalised. */
const hashOf = (key: string) => createHash('sha256').update(`xdr-site erasure ${key}`).digest('hex');

/** An erasure deletes one address, but keeps its whole mailbox out of imports, whatever the `+tag`. */
const erasedMailbox = (email: string) => `mailbox ${mailboxKey(email)}`;

/** Those of the addresses whose mailbox has ever been erased. */
export async function erasedAmong(db: Db, emails: string[]): Promise<Set<string>> {
  const hashed = emails.map((email) => ({
    email,
    hashes: [...new Set([emailKey(email), mailboxKey(email), erasedMailbox(email)])].map(hashOf),
  }));
  const all = ['', ...hashed.flatMap(({ hashes }) => hashes)];
  const rows = await db.selectFrom('erasures').select('email_hash').where('email_hash', 'in', all).execute();
  const found = new Set(rows.map(({ email_hash }) => email_hash));
  return new Set(hashed.filter(({ hashes }) => hashes.some((hash) => found.has(hash))).map(({ email }) => email));
}

/** Deletes a person's rows and spooled leads, and records the erasure. Returns a summary of what was deleted. */
export async function deletePerson(store: Store, email: string, by = commandLine): Promise<PersonalDataSummary> {
  const spooled = await store.spool.leads();
  const leadIds = new Set((await versionsOf(store.db, email, spooled)).map(({ id }) => id));
  for (const lead of spooled) if (leadIds.has(lead.id)) await store.spool.remove(lead);

  return store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['erasures']);
    const versions = await versionsOf(trx, email, spooled);
    const summary = await countPersonalData(trx, email, versions);
    const subscriptions = await subscriptionsOf(trx, email, versions);
    await saveOptOuts(trx, subscriptions);
    for (const { unsubscribe_token: token } of subscriptions) {
      await trx.deleteFrom('subscribers').where('unsubscribe_token', '=', token).execute();
    }
    await trx.deleteFrom('leads').where(belongsToPerson(email, versions)).execute();
    const purgedIds = await forgetPersonInCrm(
      trx,
      versions.map(({ id }) => id),
    );
    await eraseFormerUser(trx, email);
    // A sheet that is waiting to be imported may name them. Its files are removed with its row.
    await trx
      .deleteFrom('imports')
      .where('kind', '=', 'subscribers')
      .where('state', 'in', ['checking', 'ready'])
      .execute();
    const detail = `submissions: ${summary.leads}, resumes: ${summary.resumes}, subscriptions: ${summary.subscriptions}`;
    const also = summary.colleague === 'former' ? ', former colleagues: 1' : '';
    await recordEvent(trx, by, 'erased', { detail: detail + also });

    // A mistyped address may belong to someone else, so data under it is recorded as erased by id, not by address.
    const ids = [
      ...versions.flatMap(({ submissionId, corrects }) => [submissionId ?? [], corrects ?? []].flat()),
      ...underOtherAddresses(email, versions).map(({ id }) => id),
      ...purgedIds,
      ...subscriptions.filter((each) => each.email_key !== emailKey(email)).map((each) => each.unsubscribe_token),
    ];
    if (mailboxKey(email) !== emailKey(email)) ids.push(erasedMailbox(email));
    for (const key of new Set([emailKey(email), ...ids])) {
      await recordErasure(trx, { email_hash: hashOf(key), erased_at: timestamp(), scrubbed: 0 });
    }
    return summary;
  });
}

async function recordErasure(db: Db, erasure: ErasureRow): Promise<void> {
  await db
    .insertInto('erasures')
    .values(erasure)
    .onConflict((conflict) => conflict.column('email_hash').doUpdateSet(erasure))
    .execute();
}

/** Returns a predicate: whether a record created at `at` was later erased under any of its hashes. */
function coveredBy(erasures: ErasureRow[]) {
  const erasedAt = new Map(erasures.map(({ email_hash, erased_at }) => [email_hash, erased_at]));
  return (at: string, hashes: string[]) => hashes.some((hash) => at <= (erasedAt.get(hash) ?? ''));
}

/**
 * Applies the erasures in a backup that the store does not know yet, since an older backup may have been restored
 * first. Erasures hold only hashes, so every lead and subscription has to be checked.
 */
export async function applyErasures({ db }: Pick<Store, 'db'>, backup: Db): Promise<void> {
  const isKnown = coveredBy(await db.selectFrom('erasures').selectAll().execute());
  const inBackup = await backup.selectFrom('erasures').selectAll().execute();
  const erasures = inBackup.filter(({ email_hash, erased_at }) => !isKnown(erased_at, [email_hash]));
  if (erasures.length === 0) return;

  const isCovered = coveredBy(erasures);
  const isErased = (at: string, ...keys: (string | null)[]) =>
    isCovered(
      at,
      keys.flatMap((key) => (key ? hashOf(key) : [])),
    );
  let hasDeleted = false;

  const subscribers = db
    .selectFrom('subscribers')
    .select(['unsubscribe_token', 'subscribed_at', 'email_key', 'consent']);
  for await (const page of inPages(subscribers, { key: ['unsubscribe_token'] })) {
    // An import is not the person's own return, so an erasure covers it whenever it was made.
    const erased = page.filter((row) =>
      isErased(wasImported(row) ? '0' : row.subscribed_at, row.email_key, row.unsubscribe_token),
    );
    for (const { unsubscribe_token: token } of erased) {
      await db.deleteFrom('subscribers').where('unsubscribe_token', '=', token).execute();
      hasDeleted = true;
    }
  }
  const leads = db.selectFrom('leads').select(['id', 'received_at', 'email_key', 'submission_id']);
  for await (const page of inPages(leads, { key: ['id'] })) {
    for (const { id } of page.filter((row) => isErased(row.received_at, row.email_key, row.id, row.submission_id))) {
      await forgetPersonInCrm(db, [id]);
      await db.deleteFrom('leads').where('id', '=', id).execute();
      hasDeleted = true;
    }
  }
  for await (const page of inPages(db.selectFrom('crm_records').select(['lead_id', 'received_at']), {
    key: ['lead_id'],
  })) {
    for (const { lead_id } of page.filter((row) => isErased(row.received_at, row.lead_id))) {
      await forgetPersonInCrm(db, [lead_id]);
      hasDeleted = true;
    }
  }
  // Erasures are recorded last, so that an interrupted restore applies them again. The server rewrites the files later.
  await db.transaction().execute(async (trx) => {
    for (const erasure of erasures) await recordErasure(trx, hasDeleted ? { ...erasure, scrubbed: 0 } : erasure);
  });
}

interface Origin {
  email: string;
  at: string;
  /** A lead's id and submission id, or a subscription's token. */
  ids?: unknown[];
}

/**
 * Filters out items that predate their person's erasure, and keeps anything sent afterwards. It takes the erasure lock
 * until the transaction ends, so that a concurrent erasure cannot miss the rows that the caller then inserts.
 */
export async function withoutErased<Item>(
  store: Store,
  trx: Db,
  items: Item[],
  originOf: (item: Item) => Origin,
): Promise<Item[]> {
  if (items.length === 0) return [];
  await store.lock(trx, ['erasures']);
  const hashed = items.map((item) => {
    const { email, at, ids = [] } = originOf(item);
    return { item, at, hashes: [emailKey(email), ...ids.filter((id) => typeof id === 'string')].map(hashOf) };
  });
  const all = hashed.flatMap(({ hashes }) => hashes);
  const isCovered = coveredBy(await trx.selectFrom('erasures').selectAll().where('email_hash', 'in', all).execute());
  return hashed.filter(({ at, hashes }) => !isCovered(at, hashes)).map(({ item }) => item);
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
