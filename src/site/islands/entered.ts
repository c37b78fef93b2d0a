import { createContext, useContext, useLayoutEffect } from 'react';

type Entered = Record<string, string>;

export const EnteredContext = createContext<Entered>({});

/** Runs once, as React takes over, with the values of the named controls that the visitor had already changed. */
export function useEntered(adopt: (values: Entered) => void) {
  const values = useContext(EnteredContext);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when the island appears
  useLayoutEffect(() => adopt(values), []);
}
