import type { Auth } from '../team/auth';
import type { Context } from './context';

/** What the desk's routes are given. */
export interface DeskContext extends Context {
  /** DESK_URL, or else the listening address. */
  deskUrl(): string;
  auth(): Promise<Auth>;
  /** Separate from `auth`, so that an outage of the company's sign-in service stops no other way of signing in. */
  companyAuth(): Promise<Auth>;
}

/** Sign-in is set up on first use, because it needs the store and the server must start without it. */
export function deskContext(context: Context, deskUrl: () => string): DeskContext {
  const lazily = (oidc?: Context['settings']['desk']['oidc']) => {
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
  return { ...context, deskUrl, auth: lazily(), companyAuth: lazily(context.settings.desk.oidc) };
}
