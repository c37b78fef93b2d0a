import type { ReactNode } from 'react';
import { useSite } from '../context';
import { Footer } from './footer';
import { TranslationNote } from './languages';
import { Navigation } from './navigation';
import { UnderAttackStrip } from './under-attack';

interface ShellProps {
  byModel?: boolean;
  under?: string;
  announcement?: ReactNode;
  children: ReactNode;
}

export function Shell({ byModel, under, announcement, children }: ShellProps) {
  return (
    <div id="top" className="flex min-h-dvh flex-col print:block">
      <a href="#main" className="button fixed top-3 left-3 z-50 not-focus:sr-only">
        {useSite().words.shell.skip}
      </a>
      {announcement}
      <UnderAttackStrip />
      <Navigation under={under} />
      {byModel && <TranslationNote />}
      <main id="main" tabIndex={-1} className="grow">
        {children}
      </main>
      <Footer />
    </div>
  );
}
