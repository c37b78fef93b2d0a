import type { ListId, SubscriberRow } from '../../store/mail-schema';
import { type Db, timestamp } from '../../store/schema';
import { saveOptOuts } from './opt-outs';
import { newToken } from './subscriber-writes';

/** These addresses' subscriptions, on every list. */
export const subscriptionsAt = (db: Db, emailKeys: string[]) =>
  db
    .selectFrom('subscribers')
    .select(['email_key', 'list', 'state', 'consent', 'subscribed_at', 'confirmed_at'])
    .where('email_key', 'in', emailKeys)
    .execute();

export type Joiner = Pick<SubscriberRow, 'email_key' | 'list' | 'email' | 'consent' | 'subscribed_at' | 'confirmed_at'>;

/** Adds people who agreed elsewhere. Of those already here, it changes only the ones who have yet to confirm. */
export async function addConfirmed(db: Db, joiners: Joiner[]): Promise<void> {
  if (!joiners.length) return;
  await db
    .insertInto('subscribers')
    .values(joiners.map((joiner) => ({ ...joiner, state: 'confirmed' as const, unsubscribe_token: newToken() })))
    .onConflict((conflict) =>
      conflict
        .columns(['email_key', 'list'])
        .doUpdateSet(({ ref }) => ({
          state: 'confirmed',
          lead_id: null,
          consent: ref('excluded.consent'),
          subscribed_at: ref('excluded.subscribed_at'),
          confirmed_at: ref('excluded.confirmed_at'),
        }))
        .where('subscribers.state', 'in', ['pending', 'unverified']),
    )
    .execute();
}

export interface Leaver {
  email_key: string;
  state: 'unsubscribed' | 'bounced';
  /** Whether they have a subscription here to end. */
  isOnList: boolean;
}

/** Ends the subscriptions of people who left or bounced elsewhere. Of the others, only a hash is kept. */
export async function addLeavers(db: Db, list: ListId, leavers: Leaver[]): Promise<void> {
  await saveOptOuts(
    db,
    leavers.map((leaver) => ({ ...leaver, list })),
  );
  const left = { confirm_token: null, confirmed_at: null, unsubscribed_at: timestamp() };
  for (const state of ['unsubscribed', 'bounced'] as const) {
    const keys = leavers.filter((each) => each.isOnList && each.state === state).map(({ email_key }) => email_key);
    if (!keys.length) continue;
    await db
      .updateTable('subscribers')
      .set({ state, ...(state === 'unsubscribed' && left) })
      .where('list', '=', list)
      .where('email_key', 'in', keys)
      .where('state', '!=', 'unsubscribed')
      .execute();
  }
}
