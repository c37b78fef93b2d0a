import { createHash, randomBytes } from 'node:crypto';
import { type Db, timestamp } from '../../store/schema';

export type LinkKind = 'handed' | 'mailed';

const mailedPrefix = 'mailed:';

/** Only the hash is kept. That of a mailed link is marked, so that the two kinds can be ended apart. */
const keyOf = (token: string, kind: LinkKind) =>
  (kind === 'mailed' ? mailedPrefix : '') + createHash('sha256').update(token).digest('hex');

/**
 * Ends the person's earlier links. Anyone can ask for a mailed one, so that ends only other mailed ones: a stranger
 * can then do no more than put a newer link in the same mailbox.
 */
export async function replaceLinkToken(trx: Db, userId: string, kind: LinkKind, lastsMs: number): Promise<string> {
  await trx
    .deleteFrom('sign_in_links')
    .where('user_id', '=', userId)
    .$if(kind === 'mailed', (links) => links.where('token_hash', 'like', `${mailedPrefix}%`))
    .execute();
  // Hexadecimal, because mail programs drop a link's last character when it is punctuation.
  const token = randomBytes(24).toString('hex');
  await trx
    .insertInto('sign_in_links')
    .values({ token_hash: keyOf(token, kind), user_id: userId, expires_at: timestamp(lastsMs) })
    .execute();
  return token;
}

/** Gives the link's person, to one caller only. */
export async function spendLinkToken(db: Db, token: string): Promise<string | undefined> {
  const link = await db
    .deleteFrom('sign_in_links')
    .where('token_hash', 'in', [keyOf(token, 'handed'), keyOf(token, 'mailed')])
    .where('expires_at', '>', timestamp())
    .returning('user_id')
    .executeTakeFirst();
  return link?.user_id;
}

/** Whoever made a link for a colleague has seen it. The audit trail says who made each person's latest. */
export async function dropLinksMadeBy(db: Db, makerId: string): Promise<void> {
  const made = db.selectFrom('audit_events').where('action', '=', 'link-made');
  const latest = made.select((event) => ['user_id', event.fn.max('at').as('at')]).groupBy('user_id');
  const theirs = made
    .where('actor_id', '=', makerId)
    .where((event) => event(event.refTuple('user_id', 'at'), 'in', latest.$asTuple('user_id', 'at')));
  await db
    .deleteFrom('sign_in_links')
    .where('user_id', 'in', theirs.select('user_id'))
    .where('token_hash', 'not like', `${mailedPrefix}%`)
    .execute();
}

export async function dropExpiredSignIns(db: Db): Promise<void> {
  for (const table of ['sign_in_links', 'sessions', 'verifications'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', timestamp()).execute();
  }
}
