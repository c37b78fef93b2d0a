import type { ReactNode } from 'react';
import { rowButton } from './action';
import { announce } from './announce';

/** Browsers have no clipboard to offer at a plain HTTP address other than the machine's own. */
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
