import type { ReactNode } from 'react';

/** The props of a component's child items, such as its Steps, Events, Layers, Bars or Tabs. */
export type Parts<Props> = (Props & { key: number; children: ReactNode })[];

export interface DiagramProps<Props> {
  caption: string;
  parts: Parts<Props>;
}

export function Figure({ caption, tone, children }: { caption: string; tone: 'night' | 'white'; children: ReactNode }) {
  return (
    <figure>
      <div className={`tone-${tone} rounded-card border border-line px-4 py-6 text-sm sm:p-8`}>{children}</div>
      <figcaption className="mt-3 text-sm text-muted">{caption}</figcaption>
    </figure>
  );
}
