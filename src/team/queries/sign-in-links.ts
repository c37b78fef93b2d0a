import { createHash, randomBytes } from 'node:crypto';
import { type Db, timestamp } from '../../store/schema';

const prefixes = { handed: '', mailed: 'mailed:', invited: 'invited:' };
export type LinkKind = keyof typeof prefixes;

/** Only the token's hash is stored. It has its kind's prefix, so that each kind can be revoked separately. */
const keyOf = (token: string, kind: LinkKind) => prefixes[kind] + createHash('sha256').update(token).digest('hex');

/**
 * Creates a link token. A handed link revokes all the person's earlier links, and the others only those of their own
 * kind. So the worst that a stranger can do by asking for a mailed link is put a newer one in the same mailbox.
 */
export async function replaceLinkToken(trx: Db, userId: string, kind: LinkKind, lifetimeMs: number): Promise<string> {
  await trx
    .deleteFrom('sign_in_links')
    .where('user_id', '=', userId)
    .where('token_hash', 'like', `${prefixes[kind]}%`)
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
    .where('token_hash', 'in', [keyOf(token, 'handed'), keyOf(token, 'mailed'), keyOf(token, 'invited')])
    .where('expires_at', '>', timestamp())
    .returning('user_id')
    .executeTakeFirst();
  return link?.user_id;
}

/** The ids of the users who have a link of this kind that still works. */
export async function usersWithLink(db: Db, kind: Exclude<LinkKind, 'handed'>): Promise<Set<string>> {
  const links = db.selectFrom('sign_in_links').select('user_id').where('token_hash', 'like', `${prefixes[kind]}%`);
  return new Set((await links.where('expires_at', '>', timestamp()).execute()).map(({ user_id }) => user_id));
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
    .where('token_hash', 'not like', '%:%')
    .execute();
}

export async function dropExpiredSignIns(db: Db): Promise<void> {
  for (const table of ['sign_in_links', 'sessions', 'verifications'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', timestamp()).execute();
  }
}
