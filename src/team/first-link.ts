import { createHmac } from 'node:crypto';
import type { RequestContext } from '../app/desk-context';
import { isSameSecret } from '../lib/same-secret';
import type { DeskSettings } from '../settings/desk';
import type { Db } from '../store/schema';
import { cookieNames, cookieScope, signedInSeconds } from './cookies';
import { listUsers } from './queries/users';
import { deskSecret, deskToken, signInLink } from './shared-token';

// The first link stands in for the shared token where that must not appear: in a container's log or the journal.
// It is signed rather than stored, so every instance accepts it, and neither a restart nor a mail scanner spends it.

const lifetimeHours = 24;

const hasAdmin = async (db: Db) => (await listUsers(db)).some(({ roles }) => roles.includes('admin'));

/** The shared token is signed too, so that replacing it or turning it off ends the first link. */
async function firstToken(db: Db, desk: DeskSettings, expiresAt: number): Promise<string | undefined> {
  const shared = await deskToken(db, desk);
  if (!shared || (await hasAdmin(db))) return undefined;
  const signature = createHmac('sha256', await deskSecret(db)).update(`first-link ${expiresAt} ${shared}`);
  return `${expiresAt}.${signature.digest('hex').slice(0, 32)}`;
}

export async function isFirstToken(db: Db, desk: DeskSettings, candidate: string): Promise<boolean> {
  const expiresAt = Number(/^\d+(?=\.)/.exec(candidate)?.[0]);
  const expected = expiresAt > Date.now() && (await firstToken(db, desk, expiresAt));
  return expected ? isSameSecret(candidate, expected) : false;
}

/** The first link's token, if that is what signs this browser in. */
export async function firstTokenOf({ store, settings, request, deskUrl }: RequestContext): Promise<string | undefined> {
  const token = request.cookies[cookieNames(deskUrl()).token];
  return token && (await isFirstToken(store.db, settings.desk, token)) ? token : undefined;
}

/** Keeps a browser that came by the first link signed in as long as any other, for an owner who makes no account yet. */
export async function prolongFirstLink(context: RequestContext): Promise<void> {
  const { store, settings, reply, deskUrl } = context;
  const token =
    (await firstTokenOf(context)) && (await firstToken(store.db, settings.desk, Date.now() + signedInSeconds * 1000));
  if (token)
    reply.setCookie(cookieNames(deskUrl()).token, token, { ...cookieScope(deskUrl()), maxAge: signedInSeconds });
}

/** Says how to get into a new desk, in words that are safe to log. Gives nothing once the desk has an admin. */
export async function firstLinkMessage(db: Db, desk: DeskSettings, deskUrl: string): Promise<string | undefined> {
  if (await hasAdmin(db)) return undefined;
  const token = await firstToken(db, desk, Date.now() + lifetimeHours * 3_600_000);
  // A team may work with the shared token alone for years. Their leads must not be opened by every restart's log.
  const hasLeads = await db.selectFrom('leads').select('id').limit(1).executeTakeFirst();
  if (!token || hasLeads) return 'The desk has no admin. "npx xdr-site users add EMAIL --role admin" adds one.';
  return `Set up the desk at ${signInLink(deskUrl, token)} (it works for ${lifetimeHours} hours, until there is an admin)`;
}
