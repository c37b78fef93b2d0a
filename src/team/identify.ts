import type { FastifyRequest } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import { type Rights, rightsOf } from '../desk/roles';
import { isSameSecret } from '../lib/same-secret';
import { cookieNames } from './cookies';
import { isFirstToken } from './first-link';
import { waitForTeamChanges } from './people';
import type { AuditActor } from './queries/audit';
import { findUser, type User } from './queries/users';
import { deskToken } from './shared-token';

/** The user, or the holder of the shared token, who made a request. */
export type Actor = AuditActor & Rights & Omit<User, 'id' | 'email'> & { email?: string };

const tokenHolder: Actor = { via: 'token', name: 'Shared token', roles: ['admin'], ...rightsOf(['admin']) };

/** Authenticates a request. Roles are read from the database every time, so a change or a removal applies at once. */
export async function identify(context: DeskContext, request: FastifyRequest): Promise<Actor | undefined> {
  const names = cookieNames(context.deskUrl());
  if (request.cookies[names.session]) {
    const auth = await context.auth();
    const session = await auth.api.getSession({ headers: new Headers({ cookie: request.headers.cookie ?? '' }) });
    const user = session && (await findUser(context.store.db, session.user.id));
    if (user) return { via: 'person', ...user, ...rightsOf(user.roles) };
  }
  const bearer = /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
  for (const candidate of [request.cookies[names.token], bearer]) {
    if (await isSharedToken(context, candidate)) return tokenHolder;
  }
  return undefined;
}

/**
 * Call this after creating a credential, such as a passkey or a sign-in link. A concurrent "Sign out everywhere" may
 * have ended the caller's session too early to revoke the new credential.
 */
export async function isStillSignedIn(context: DeskContext, request: FastifyRequest): Promise<boolean> {
  await waitForTeamChanges(context.store);
  return (await identify(context, request)) !== undefined;
}

/** Also true of the first link's token, for as long as that works. */
export async function isSharedToken({ store, settings }: DeskContext, candidate?: string | null): Promise<boolean> {
  const token = candidate && (await deskToken(store.db, settings.desk));
  return token ? isSameSecret(candidate, token) || isFirstToken(store.db, settings.desk, candidate) : false;
}
