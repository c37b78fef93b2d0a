import { createHash, randomBytes } from 'node:crypto';
import { type Db, timestamp } from '../../store/schema';

export type LinkKind = 'handed' | 'mailed';

const mailedPrefix = 'mailed:';

/** Only the token's hash is stored. A mailed link's hash has a prefix, so that each kind can be revoked separately. */
const keyOf = (token: string, kind: LinkKind) =>
  (kind === 'mailed' ? mailedPrefix : '') + createHash('sha256').update(token).digest('hex');

/**
 * Creates a link token and revokes the person's earlier links. Anyone can request a mailed link, so a mailed link
 * revokes only other mailed links. The worst that a stranger can do is put a newer link in the same mailbox.
 */
export async function replaceLinkToken(trx: Db, userId: string, kind: LinkKind, lifetimeMs: number): Promise<string> {
  await trx
    .deleteFrom('sign_in_links')
    .where('user_id', '=', userId)
    .$if(kind === 'mailed', (links) => links.where('token_hash', 'like', `${mailedPrefix}%`))
    .execute();
  // Hexadecimal, because mail programs drop a link's last character when it is punctuation.
  const token = randomBytes(24).toString('hex');
  await trx
    .insertInto('sign_in_links')
    .values({ token_hash: keyOf(token, kind), user_id: userId, expires_at: timestamp(lifetimeMs) })
    .execute();
  return token;
}

/** Deletes the link and returns its user's id. The delete is atomic, so a link works only once. */
export async function spendLinkToken(db: Db, token: string): Promise<string | undefined> {
  const link = await db
    .deleteFrom('sign_in_links')
    .where('token_hash', 'in', [keyOf(token, 'handed'), keyOf(token, 'mailed')])
    .where('expires_at', '>', timestamp())
    .returning('user_id')
    .executeTakeFirst();
  return link?.user_id;
}

/**
 * Revokes the links that this user made for colleagues, because the user has seen their tokens. The audit trail shows
 * who made each person's latest link.
 */
export async function dropLinksMadeBy(db: Db, makerId: string): Promise<void> {
  const linkEvents = db.selectFrom('audit_events').where('action', '=', 'link-made');
  const latest = linkEvents.select((event) => ['user_id', event.fn.max('at').as('at')]).groupBy('user_id');
  const madeByUser = linkEvents
    .where('actor_id', '=', makerId)
    .where((event) => event(event.refTuple('user_id', 'at'), 'in', latest.$asTuple('user_id', 'at')));
  await db
    .deleteFrom('sign_in_links')
    .where('user_id', 'in', madeByUser.select('user_id'))
    .where('token_hash', 'not like', `${mailedPrefix}%`)
    .execute();
}

export async function dropExpiredSignIns(db: Db): Promise<void> {
  for (const table of ['sign_in_links', 'sessions', 'verifications'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', timestamp()).execute();
  }
}
