import { createContext, useContext, useLayoutEffect } from 'react';

type Entered = Record<string, string>;

export const EnteredContext = createContext<Entered>({});

/** Calls `adopt` once, on hydration, with the values of the named controls that the visitor had already changed. */
export function useEntered(adopt: (values: Entered) => void) {
  const values = useContext(EnteredContext);
  // biome-ignore lint/correctness/useExhaustiveDependencies: this must run only on mount
  useLayoutEffect(() => adopt(values), []);
}
