import type { ReactNode } from 'react';
import { type History, UndoTools } from '../fields/undo';

interface BesidePreviewProps {
  history: History;
  /** Controls that are shown above the preview. */
  bar?: ReactNode;
  preview: ReactNode;
  isStale: boolean;
  children: ReactNode;
}

/** A layout with a document's fields on the left and its live preview on the right. */
export function BesidePreview({ history, bar, preview, isStale, children }: BesidePreviewProps) {
  return (
    <div className="grid md:h-full md:grid-cols-[minmax(22rem,30rem)_minmax(0,1fr)]">
      <div className="relative grid content-start gap-6 border-line p-5 pb-16 md:overflow-y-auto md:border-r">
        {children}
      </div>
      <section aria-label="Preview" className="flex min-h-0 flex-col gap-3 bg-tint p-4">
        <div className="flex flex-wrap items-center gap-2">
          {bar}
          <p role="status" className="flex-1 text-xs text-muted">
            {isStale && 'The preview will catch up once the marked fields are fixed.'}
          </p>
          <UndoTools {...history} />
        </div>
        {preview}
      </section>
    </div>
  );
}
