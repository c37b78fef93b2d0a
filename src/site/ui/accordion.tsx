import type { ReactNode } from 'react';
import { Icon } from './icon';

interface AccordionItemProps {
  /** Only one item in a group is open at a time. The browser enforces this, with or without JavaScript. */
  group: string;
  summary: ReactNode;
  children: ReactNode;
}

export function AccordionItem({ group, summary, children }: AccordionItemProps) {
  return (
    // A visitor may open an item before hydration.
    <details name={group} className="group border-b border-line first:border-t" suppressHydrationWarning>
      <summary className="flex list-none items-center justify-between gap-4 py-5 text-h4 font-semibold tracking-tight hover:text-accent">
        {summary}
        <Icon name="plus" className="size-5 text-accent group-open:hidden" />
        <Icon name="minus" className="hidden size-5 text-accent group-open:block" />
      </summary>
      <div className="pb-7 text-muted">{children}</div>
    </details>
  );
}
