import type { ReactNode } from 'react';
import { rowButton } from './action';
import { announce } from './announce';

/** Renders nothing where the Clipboard API is missing, which is over plain HTTP on any host but localhost. */
export function CopyButton({ text, children }: { text: string; children: ReactNode }) {
  if (!navigator.clipboard) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => announce('Copied'),
      () => announce('The browser would not copy it. Select it and copy it yourself.', 'failure'),
    );
  return (
    <button type="button" onClick={copy} className={rowButton}>
      {children}
    </button>
  );
}
