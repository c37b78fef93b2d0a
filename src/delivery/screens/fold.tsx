import type { ReactNode } from 'react';
import { Icon } from '../../site/ui/icon';

interface Props {
  title: string;
  /** What it holds now, so that it need not be opened to see. */
  gist?: string;
  children: ReactNode;
}

export function Fold({ title, gist, children }: Props) {
  return (
    <details className="group border-b border-line first:border-t">
      <summary className="flex min-h-11 cursor-pointer items-center gap-2 text-sm">
        <Icon name="chevron" className="size-4 -rotate-90 text-muted group-open:rotate-0" />
        <span className="flex-none font-semibold">{title}</span>
        <span className="truncate text-muted first-letter:uppercase">{gist}</span>
      </summary>
      <div className="grid gap-4 pt-1 pb-5">{children}</div>
    </details>
  );
}

export const FixedNote = () => <p className="notice">This is set on the server, and can be changed only there.</p>;
