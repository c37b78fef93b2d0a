import type { ReactNode } from 'react';
import type { Status } from '../../content/parts';
import { Chip } from './chip';

export interface FigureProps {
  id?: string;
  title: string;
  detail?: string;
  status?: Status;
  caption?: string;
  className?: string;
  children: ReactNode;
}

/** A titled frame with a caption. It does not call `useSite`, so an island can use it. */
export function Figure({ id, title, detail, status, caption, className = '', children }: FigureProps) {
  return (
    <figure id={id} className={`card text-sm ${className}`}>
      <div className="flex items-start justify-between gap-3 border-b border-line px-4 py-3.5 sm:px-6">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <b className="text-base">{title}</b>
          {detail && <span className="text-muted">{detail}</span>}
        </p>
        {status && <Chip {...status} />}
      </div>
      {children}
      <figcaption className="border-t border-line px-4 py-2.5 text-xs text-muted sm:px-6">{caption}</figcaption>
    </figure>
  );
}
