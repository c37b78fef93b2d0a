import { createContext, use } from 'react';
import { type AccessRule, allows } from '../roles';
import type { Outputs } from './api';

type Session = Outputs['session']['get'];

export const SessionContext = createContext({} as { [Key in keyof Session]: NonNullable<Session[Key]> });

/**
 * Returns the signed-in user and the labels that the server sent. Use `may` only to hide controls: the server enforces
 * access.
 */
export function useSession() {
  const session = use(SessionContext);
  return {
    ...session,
    may: (rule: AccessRule) => allows(rule, session.me),
    destinationLabel: (name: string) => session.labels.destinations[name] ?? name,
  };
}
