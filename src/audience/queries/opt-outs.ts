import { createHash } from 'node:crypto';
import { slicesOf } from '../../lib/slices';
import { mailboxKey } from '../../store/keys';
import type { SubscriberRow } from '../../store/mail-schema';
import type { Db } from '../../store/schema';

type Membership = Pick<SubscriberRow, 'email_key' | 'list'>;

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** A mailbox leaves one list, under any `+tag`. A bounce is about one address, on every list. */
const hashes = {
  unsubscribed: ({ email_key, list }: Membership) => sha256(`xdr-site opt-out ${list} ${mailboxKey(email_key)}`),
  bounced: ({ email_key }: Membership) => sha256(`xdr-site bounce ${email_key}`),
};

/** Opt-outs and bounces survive retention and erasure. Otherwise a stranger or an import could bring the address back. */
export async function saveOptOuts(db: Db, rows: (Membership & Pick<SubscriberRow, 'state'>)[]): Promise<void> {
  const ended = rows.flatMap(({ state, ...row }) =>
    state === 'unsubscribed' || state === 'bounced' ? { hash: hashes[state](row) } : [],
  );
  for (const slice of slicesOf(ended, 1000)) {
    await db
      .insertInto('opt_outs')
      .values(slice)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** The `email_key` of each of these that has ever been in this state. */
export async function everIn(db: Db, state: keyof typeof hashes, members: Membership[]): Promise<Set<string>> {
  const hashed = members.map((member) => ({ key: member.email_key, hash: hashes[state](member) }));
  const all = ['', ...hashed.map(({ hash }) => hash)];
  const rows = await db.selectFrom('opt_outs').select('hash').where('hash', 'in', all).execute();
  const found = new Set(rows.map(({ hash }) => hash));
  return new Set(hashed.filter(({ hash }) => found.has(hash)).map(({ key }) => key));
}

export const hasOptedOut = async (db: Db, membership: Membership) =>
  (await everIn(db, 'unsubscribed', [membership])).size > 0;
