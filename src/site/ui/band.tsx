import type { ReactNode } from 'react';
import type { Tone } from '../../content/parts';
import { KolamTexture } from '../art/kolam';

interface BandProps {
  tone?: Tone;
  id?: string;
  /** A seed for a kolam behind the content. */
  texture?: string;
  /** Classes that replace the default vertical padding. */
  spacing?: string;
  /** Classes for the inner element, which sits within the page's margins. */
  className?: string;
  children: ReactNode;
}

/** One full-width section of a page. */
export function Band({ tone = 'paper', id, texture, spacing = 'py-16 lg:py-28', className = '', children }: BandProps) {
  return (
    <section id={id} className={`tone-${tone} relative isolate overflow-clip ${spacing}`}>
      {texture && <KolamTexture seed={texture} />}
      <div className={`page-width ${className}`}>{children}</div>
    </section>
  );
}
