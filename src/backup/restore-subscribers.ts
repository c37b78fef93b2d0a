import { hasOptedOut } from '../audience/queries/opt-outs';
import { withoutErased } from '../privacy/queries/erasures';
import type { SubscriberRow } from '../store/mail-schema';
import { paced } from '../store/pacing';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { type AnyDb, pagesOf, type Row, untyped } from './backup-file';
import { erasureSubject, idsIn, insertMissing, markUnconfirmed } from './restore-rows';

/** Drops subscribers who opted out after the backup. Retention may have deleted their unsubscribed row since. */
async function withoutOptedOut(from: AnyDb, trx: Db, subscribers: Row[]): Promise<Row[]> {
  const remaining: Row[] = [];
  for (const row of subscribers) {
    const optedOutIn = (db: unknown) => hasOptedOut(db as Db, row as unknown as SubscriberRow);
    if (!(await optedOutIn(trx)) || (await optedOutIn(from))) remaining.push(row);
  }
  return remaining;
}

export async function addSubscribers(from: AnyDb, store: Store): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'subscribers')) {
    await paced(() =>
      store.db.transaction().execute(async (trx) => {
        const unerased = await withoutErased(store, trx, page, erasureSubject('subscribed_at'));
        const allowed = await withoutOptedOut(from, trx, unerased);
        // Retention may have purged a restored sign-up already.
        const signUps = await idsIn(
          untyped(trx),
          'leads',
          allowed.map(({ lead_id }) => lead_id),
        );
        const rows = allowed.map((row) => (signUps.has(row.lead_id) ? row : { ...row, lead_id: null }));
        await insertMissing(untyped(trx), 'subscribers', rows);
        await addListMail(from, untyped(trx), rows);
      }),
    );
  }
}

async function addListMail(from: AnyDb, trx: AnyDb, subscribers: Row[]): Promise<void> {
  const copies: Row[] = [];
  for (const { email_key, list } of subscribers) {
    const related = from
      .selectFrom('list_mail')
      .selectAll()
      .where('email_key', '=', email_key)
      .where('list', '=', list);
    copies.push(...(await related.execute()));
  }
  copies.filter(({ state }) => state === 'pending').forEach(markUnconfirmed);
  await insertMissing(trx, 'list_mail', copies);
}
