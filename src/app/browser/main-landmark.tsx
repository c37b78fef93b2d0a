import type { ReactNode, Ref } from 'react';

/**
 * The desk's `<main>`. While a screen is loading, or if it fails to load, it has no heading for a screen reader to find.
 * The heading here stands in, and is hidden as soon as the screen has its own.
 */
export function Main({ ref, children }: { ref?: Ref<HTMLElement>; children: ReactNode }) {
  return (
    <main id="main" ref={ref} tabIndex={-1}>
      <h1 className="sr-only has-[~*_h1]:hidden">Desk</h1>
      {children}
    </main>
  );
}
