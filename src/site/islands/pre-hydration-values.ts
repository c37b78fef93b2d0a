import { createContext, useContext, useLayoutEffect } from 'react';

type Values = Record<string, string>;

export const PreHydrationValuesContext = createContext<Values>({});

/** Calls `adopt` once, on hydration, with the values of the named controls that the visitor had already changed. */
export function usePreHydrationValues(adopt: (values: Values) => void) {
  const values = useContext(PreHydrationValuesContext);
  // biome-ignore lint/correctness/useExhaustiveDependencies: this must run only on mount
  useLayoutEffect(() => adopt(values), []);
}
