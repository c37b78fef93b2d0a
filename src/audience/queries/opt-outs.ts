import { createHash } from 'node:crypto';
import { mailboxKey } from '../../store/keys';
import type { SubscriberRow } from '../../store/mail-schema';
import type { Db } from '../../store/schema';

type Membership = Pick<SubscriberRow, 'email_key' | 'list'>;

const hashOf = ({ email_key, list }: Membership) =>
  createHash('sha256')
    .update(`xdr-site opt-out ${list} ${mailboxKey(email_key)}`)
    .digest('hex');

/** Opt-outs survive retention and erasure. Otherwise a stranger could put the mailbox back on the list afterwards. */
export async function saveOptOuts(db: Db, rows: (Membership & Pick<SubscriberRow, 'state'>)[]): Promise<void> {
  for (const each of rows.filter(({ state }) => state === 'unsubscribed')) {
    await db
      .insertInto('opt_outs')
      .values({ hash: hashOf(each) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export const hasOptedOut = async (db: Db, membership: Membership) =>
  Boolean(await db.selectFrom('opt_outs').select('hash').where('hash', '=', hashOf(membership)).executeTakeFirst());
