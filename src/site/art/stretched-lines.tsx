import type { ReactNode } from 'react';

/** The middle of the `index`th of `count` equal rows or columns, in percent. */
export const middleOf = (index: number, count: number) => ((index + 0.5) * 100) / count;

/** An SVG whose coordinates are percentages of its box. Strokes keep their width however the box is stretched. */
export function StretchedLines({ className, children }: { className: string; children: ReactNode }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      fill="none"
      strokeLinecap="round"
      className={`*:[vector-effect:non-scaling-stroke] ${className}`}
    >
      {children}
    </svg>
  );
}
