import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { emailKey } from '../../store/keys';
import type { ListId, SubscriberRow } from '../../store/mail-schema';
import type { Lead } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';
import { hasOptedOut, saveOptOuts } from './opt-outs';

/** Hexadecimal, because mail programs drop a link's last character when it is punctuation. */
const newToken = () => randomBytes(16).toString('hex');

export const subscriptionOf = (db: Db, { fields }: Lead, list: ListId) =>
  db
    .selectFrom('subscribers')
    .selectAll()
    .where('email_key', '=', emailKey(fields.email ?? ''))
    .where('list', '=', list)
    .executeTakeFirst();

/**
 * Records a sign-up, and says whether its owner should be asked to confirm. The caller locks the address.
 * Anyone can type an address, so a sign-up never brings back a mailbox that has left. Only its owner's confirmation does.
 */
export async function signUp(trx: Db, lead: Lead, list: ListId, canAsk: boolean): Promise<boolean> {
  const known = await subscriptionOf(trx, lead, list);
  if (known?.state === 'confirmed') return false;
  // A held sign-up can be released after its owner has left.
  if (lead.receivedAt < (known?.unsubscribed_at ?? '')) return false;

  const email = lead.fields.email ?? '';
  const hasLeft = known?.state === 'unsubscribed' || (await hasOptedOut(trx, { email_key: emailKey(email), list }));
  const latest = {
    state: known?.state === 'unsubscribed' ? known.state : canAsk || hasLeft ? 'pending' : 'unverified',
    lead_id: lead.id,
    consent: JSON.stringify(lead.consent),
    confirm_token: known?.confirm_token ?? (canAsk ? newToken() : null),
  } satisfies Partial<SubscriberRow>;
  const first = { email_key: emailKey(email), list, email, subscribed_at: lead.receivedAt };
  await trx
    .insertInto('subscribers')
    .values({ ...first, ...latest, unsubscribe_token: newToken() })
    .onConflict((conflict) => conflict.columns(['email_key', 'list']).doUpdateSet(latest))
    .execute();
  return canAsk;
}

/** Moves up to `limit` of those who could not be asked to `pending`, newest first. The caller queues their mail. */
export async function takeUnasked(trx: Db, limit: number) {
  const unasked = await trx
    .selectFrom('subscribers')
    .select(['email', 'lead_id as leadId', 'unsubscribe_token as token'])
    // Written out, or the database would not use the index that holds only these.
    .where('state', '=', sql.lit('unverified' as const))
    .where('lead_id', 'is not', null)
    .$narrowType<{ leadId: string }>()
    .orderBy('subscribed_at', 'desc')
    .limit(limit)
    .execute();
  for (const { token } of unasked) {
    await trx
      .updateTable('subscribers')
      .set({ state: 'pending', confirm_token: sql`coalesce(confirm_token, ${newToken()})` })
      .where('unsubscribe_token', '=', token)
      .where('state', '=', 'unverified')
      .execute();
  }
  return unasked;
}

/** Takes an address that does not exist off every list. It comes back only if its owner confirms. */
export async function markBounced(db: Db, email: string): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ state: 'bounced' })
    .where('email_key', '=', emailKey(email))
    .where('state', '=', 'confirmed')
    .execute();
}

export const findByToken = (db: Db, column: 'confirm_token' | 'unsubscribe_token', token: string) =>
  db.selectFrom('subscribers').select(['list', 'state']).where(column, '=', token).executeTakeFirst();

export async function confirmSubscription(db: Db, token: string): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ state: 'confirmed', confirmed_at: timestamp(), unsubscribed_at: null })
    .where('confirm_token', '=', token)
    .where('state', '!=', 'confirmed')
    .execute();
}

/** Also ends every confirmation link sent so far, so that an old mail cannot undo it. */
export async function endSubscription(db: Db, token: string): Promise<void> {
  const ended = await db
    .updateTable('subscribers')
    .set((row) => ({
      state: 'unsubscribed',
      confirm_token: null,
      confirmed_at: null,
      unsubscribed_at: row.fn.coalesce('unsubscribed_at', row.val(timestamp())),
    }))
    .where('unsubscribe_token', '=', token)
    .returning(['email_key', 'list', 'state'])
    .execute();
  await saveOptOuts(db, ended);
}
