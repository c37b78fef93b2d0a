import { createHash } from 'node:crypto';
import type { Role } from '../../desk/roles';
import { emailKey } from '../../store/keys';
import type { LeadKind } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';
import type { UserRow } from '../../store/team-schema';
import { dropInvitation } from './invitations';
import { dropLinksMadeBy } from './sign-in-links';

export interface User {
  id: string;
  name: string;
  email: string;
  roles: Role[];
  /** Until this time they are away, and get no new leads. */
  backAt?: string | null;
  bookingUrl?: string | null;
}

export const isAway = ({ backAt }: User) => (backAt ?? '') > timestamp();

/** The id is derived from the address, so that a person has the same id in every store and backup. */
export const userIdOf = (email: string) => createHash('sha256').update(emailKey(email)).digest('hex').slice(0, 32);

export const currentUsers = (db: Db) => db.selectFrom('users').selectAll().where('removed_at', 'is', null);
export const toUser = ({ id, name, email, roles, back_at, booking_url }: UserRow): User => ({
  id,
  name,
  email,
  roles: JSON.parse(roles),
  backAt: back_at,
  bookingUrl: booking_url,
});

export const listUsers = async (db: Db) => (await currentUsers(db).orderBy('email').execute()).map(toUser);

export async function findUser(db: Db, id: string): Promise<User | undefined> {
  const row = await currentUsers(db).where('id', '=', id).executeTakeFirst();
  return row && toUser(row);
}

/** Maps user ids to names, including users who have been removed. */
export async function userNames(db: Db): Promise<Map<string | null, string>> {
  const rows = await db.selectFrom('users').select(['id', 'name']).execute();
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Returns a function that names whoever made a change, from a colleague's id or the way that they came in. */
export async function authorNamesIn(db: Db): Promise<(author: string) => string> {
  const names = (await userNames(db)).set('token', 'Shared token');
  for (const author of ['command', 'command line']) names.set(author, 'Command line');
  return (author) => names.get(author) ?? author;
}

export async function lastSignIns(db: Db): Promise<Map<string | null, string>> {
  const rows = await db
    .selectFrom('audit_events')
    .select((row) => ['actor_id', row.fn.max('at').as('at')])
    .where('action', '=', 'signed-in')
    .groupBy('actor_id')
    .execute();
  return new Map(rows.map(({ actor_id, at }) => [actor_id, at]));
}

export async function saveUser(db: Db, { id, name, email, roles }: User): Promise<void> {
  const latest = { name, email, roles: JSON.stringify(roles), removed_at: null, updated_at: timestamp() };
  await db
    .insertInto('users')
    .values({ id, email_verified: 1, created_at: latest.updated_at, ...latest })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(latest))
    .execute();
}

export async function renameUser(db: Db, id: string, name: string): Promise<void> {
  await db.updateTable('users').set({ name, updated_at: timestamp() }).where('id', '=', id).execute();
}

/** Returns false if the person is no longer on the team. */
export async function setAvailability(db: Db, id: string, back_at: string | null, booking_url: string | null) {
  const update = db.updateTable('users').set({ back_at, booking_url }).where('id', '=', id);
  return (await update.where('removed_at', 'is', null).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** Deletes every credential that someone with a stolen session or link could have obtained. */
export async function dropCredentials(db: Db, id: string): Promise<void> {
  for (const table of ['sessions', 'sign_in_links', 'passkeys'] as const) {
    await db.deleteFrom(table).where('user_id', '=', id).execute();
  }
  await dropInvitation(db, id);
  await dropLinksMadeBy(db, id);
}

/** The ids of the users who have a company account linked. */
export async function linkedUserIds(db: Db): Promise<Set<string>> {
  const rows = await db.selectFrom('accounts').select('user_id').execute();
  return new Set(rows.map(({ user_id }) => user_id));
}

export async function dropCompanyAccount(db: Db, id: string): Promise<boolean> {
  return (await db.deleteFrom('accounts').where('user_id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}

export async function markRemoved(db: Db, id: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ roles: '[]', removed_at: timestamp(), back_at: null, booking_url: null })
    .where('id', '=', id)
    .execute();
}

/** Unassigns the user's leads, except those of the kinds that the user can still open. */
export async function unassignLeads(db: Db, id: string, allowedKinds: LeadKind[]): Promise<void> {
  await db
    .updateTable('leads')
    .set({ owner_id: null })
    .where('owner_id', '=', id)
    .where((row) => row.and(allowedKinds.map((kind) => row('kind', '!=', kind))))
    .execute();
}

/** Anonymises a removed team member. Their audit events stay, without a name or an address. */
export async function eraseFormerUser(trx: Db, email: string): Promise<void> {
  const id = userIdOf(email);
  const blank = { name: 'A former colleague', email: id };
  await trx.updateTable('users').set(blank).where('id', '=', id).where('removed_at', 'is not', null).execute();
}

export const listPasskeys = (db: Db, userId: string) =>
  db
    .selectFrom('passkeys')
    .select(['id', 'name', 'created_at as createdAt'])
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .execute();

export const hasPasskey = async (db: Db, credentialId: string) =>
  Boolean(await db.selectFrom('passkeys').select('id').where('credential_id', '=', credentialId).executeTakeFirst());

export async function deletePasskey(db: Db, userId: string, id: string): Promise<boolean> {
  const result = await db.deleteFrom('passkeys').where('id', '=', id).where('user_id', '=', userId).executeTakeFirst();
  return result.numDeletedRows > 0;
}
