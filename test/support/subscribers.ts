import { randomBytes } from 'node:crypto';
import type { ListId, SubscriberState } from '../../src/store/mail-schema';
import { timestamp } from '../../src/store/schema';
import type { Store } from '../../src/store/store';

export const readers = (count: number) => Array.from({ length: count }, (_, index) => `reader.${index}@example.com`);

/** Puts addresses on a list, as if their sign-ups had been purged long ago. */
export async function storeSubscribers(
  { db }: Store,
  emails: string[],
  state: SubscriberState = 'confirmed',
  list: ListId = 'threat-alerts',
) {
  const at = timestamp(-1000);
  const consent = JSON.stringify({ method: 'notice', wording: 'A sample.', policyDate: '2025-01-01', at });
  for (let start = 0; start < emails.length; start += 1000) {
    const rows = emails.slice(start, start + 1000).map((email) => ({
      ...{ email, email_key: email, list, state, consent, subscribed_at: at },
      unsubscribe_token: randomBytes(16).toString('hex'),
    }));
    await db.insertInto('subscribers').values(rows).execute();
  }
}
