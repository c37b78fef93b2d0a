import type { ReactNode } from 'react';
import { fill } from '../../lib/placeholders';
import type { Datasheet } from './schema';

interface SheetProps {
  number: number;
  head: ReactNode;
  footer: Datasheet['footer'];
  children: ReactNode;
}

/** One side of A4. Its size on paper is in styles/datasheet.css. */
export function Sheet({ number, head, footer, children }: SheetProps) {
  return (
    <div className="sheet tone-white">
      {head}
      {children}
      <p className="flex justify-between gap-6 border-t border-line pt-3 text-xs text-muted">
        {footer.text} <span className="flex-none">{fill(footer.page, { number })}</span>
      </p>
    </div>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2 className="mb-4 text-h3">{title}</h2>
      {children}
    </section>
  );
}
