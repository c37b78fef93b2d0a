import { createContext, use } from 'react';
import type { Session } from '../contract';
import { type AccessRule, allows } from '../roles';

export const SessionContext = createContext({} as Required<Session>);

/** Who is signed in, and the labels that the server sent. `may` only hides controls; the server decides. */
export function useSession() {
  const session = use(SessionContext);
  return {
    ...session,
    may: (rule: AccessRule) => allows(rule, session.me),
    destinationLabel: (name: string) => session.labels.destinations[name] ?? name,
  };
}
