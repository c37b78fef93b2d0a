import type { FastifyReply, FastifyRequest } from 'fastify';
import { createImportHost, type ImportHost } from '../imports/import-host';
import type { Auth } from '../team/auth';
import type { Actor } from '../team/identify';
import { createSignInLimits } from '../team/sign-in-limits';
import type { Context } from './context';

/** The parts of the running server that the desk's routes use. */
export interface DeskContext extends Context {
  /** DESK_URL, or else the listening address. */
  deskUrl(): string;
  auth(): Promise<Auth>;
  /** Separate from `auth`, so that an outage of the company's sign-in service stops no other way of signing in. */
  companyAuth(): Promise<Auth>;
  signInLimits: ReturnType<typeof createSignInLimits>;
  /** The names of the destinations to which a test lead is being sent. */
  testsUnderWay: Set<string>;
  importHost: ImportHost;
}

/** What a procedure's handler gets as `context`. */
export interface RequestContext extends DeskContext {
  /** Missing only where the access rule is `anyone`. */
  actor: Actor;
  request: FastifyRequest;
  reply: FastifyReply;
}

/**
 * Builds the context. Authentication is set up on first use, because it needs the database and the server must be able
 * to start during an outage.
 */
export function deskContext(context: Context, deskUrl: () => string): DeskContext {
  const lazyAuth = (oidc?: Context['settings']['desk']['oidc']) => {
    let auth: Promise<Auth> | undefined;
    return () => {
      auth ??= import('../team/auth')
        .then(({ createAuth }) => createAuth(context, deskUrl(), oidc))
        .catch((error) => {
          auth = undefined;
          throw error;
        });
      return auth;
    };
  };
  return {
    ...context,
    deskUrl,
    auth: lazyAuth(),
    companyAuth: lazyAuth(context.settings.desk.oidc),
    signInLimits: createSignInLimits(),
    testsUnderWay: new Set(),
    importHost: createImportHost(context),
  };
}
