import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { emailKey } from '../../store/keys';
import type { ListId, SubscriberRow } from '../../store/mail-schema';
import type { Lead } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';
import { hasOptedOut, saveOptOuts } from './opt-outs';

/** Tokens are hexadecimal, because mail clients drop a link's last character when it is punctuation. */
export const newToken = () => randomBytes(16).toString('hex');

export const subscriptionOf = (db: Db, { fields }: Lead, list: ListId) =>
  db
    .selectFrom('subscribers')
    .selectAll()
    .where('email_key', '=', emailKey(fields.email ?? ''))
    .where('list', '=', list)
    .executeTakeFirst();

/**
 * Records a sign-up, and returns whether to send a confirmation mail. The caller must lock the address. Anyone can type
 * any address, so a sign-up alone never resubscribes someone who left: they must confirm.
 */
export async function signUp(trx: Db, lead: Lead, list: ListId, canSendMail: boolean): Promise<boolean> {
  const existing = await subscriptionOf(trx, lead, list);
  if (existing?.state === 'confirmed') return false;
  // A held sign-up may be released after the person has unsubscribed, and is then ignored.
  if (lead.receivedAt < (existing?.unsubscribed_at ?? '')) return false;

  const email = lead.fields.email ?? '';
  const hasLeft = existing?.state === 'unsubscribed' || (await hasOptedOut(trx, { email_key: emailKey(email), list }));
  const latest = {
    state: existing?.state === 'unsubscribed' ? existing.state : canSendMail || hasLeft ? 'pending' : 'unverified',
    lead_id: lead.id,
    consent: JSON.stringify(lead.consent),
    confirm_token: existing?.confirm_token ?? (canSendMail ? newToken() : null),
  } satisfies Partial<SubscriberRow>;
  const first = { email_key: emailKey(email), list, email, subscribed_at: lead.receivedAt };
  await trx
    .insertInto('subscribers')
    .values({ ...first, ...latest, unsubscribe_token: newToken() })
    .onConflict((conflict) => conflict.columns(['email_key', 'list']).doUpdateSet(latest))
    .execute();
  return canSendMail;
}

/** Moves up to `limit` unverified subscribers to `pending`, newest first. The caller queues their confirmation mail. */
export async function takeUnverified(trx: Db, limit: number) {
  const unverified = await trx
    .selectFrom('subscribers')
    .select(['email', 'lead_id as leadId', 'unsubscribe_token as token'])
    // The state is a literal because, with a bound parameter, the database would not use the partial index.
    .where('state', '=', sql.lit('unverified' as const))
    .where('lead_id', 'is not', null)
    .$narrowType<{ leadId: string }>()
    .orderBy('subscribed_at', 'desc')
    .limit(limit)
    .execute();
  for (const { token } of unverified) {
    await trx
      .updateTable('subscribers')
      .set({ state: 'pending', confirm_token: sql`coalesce(confirm_token, ${newToken()})` })
      .where('unsubscribe_token', '=', token)
      .where('state', '=', 'unverified')
      .execute();
  }
  return unverified;
}

/** Marks a nonexistent address as bounced on every list. It is mailed again only if its owner confirms again. */
export async function markBounced(db: Db, email: string): Promise<void> {
  const bounced = await db
    .updateTable('subscribers')
    .set({ state: 'bounced' })
    .where('email_key', '=', emailKey(email))
    .where('state', '=', 'confirmed')
    .returning(['email_key', 'list', 'state'])
    .execute();
  await saveOptOuts(db, bounced);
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

/**
 * Unsubscribes, and invalidates the confirmation links sent so far so that an old mail cannot resubscribe the person.
 */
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
