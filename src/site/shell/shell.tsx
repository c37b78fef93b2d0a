import type { ReactNode } from 'react';
import { useSite } from '../context';
import { Footer } from './footer';
import { TranslationNote } from './languages';
import { Navigation } from './navigation';

export function Shell({ byModel, children }: { byModel?: boolean; children: ReactNode }) {
  return (
    <div id="top" className="flex min-h-dvh flex-col print:block">
      <a href="#main" className="button fixed top-3 left-3 z-50 not-focus:sr-only">
        {useSite().words.shell.skip}
      </a>
      <Navigation />
      {byModel && <TranslationNote />}
      <main id="main" tabIndex={-1} className="grow">
        {children}
      </main>
      <Footer />
    </div>
  );
}
