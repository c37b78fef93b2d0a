import type { RunningText } from '../../content/rich-text/running-text';
import { useClaims } from '../context';
import { Measured } from './measured';
import { RichText } from './rich-text';

interface StatsProps {
  claims: string[];
  /** A sentence under each figure. */
  notes?: (RunningText | undefined)[];
  className?: string;
}

export function Stats({ claims, notes, className = '' }: StatsProps) {
  const claim = useClaims();
  return (
    <ul
      className={`grid grid-cols-2 gap-x-6 gap-y-7 border-t border-line pt-8 md:auto-cols-fr md:grid-flow-col md:grid-cols-none ${className}`}
    >
      {claims.map(claim).map(({ value, label, measured }, index) => (
        <li key={label}>
          <b className="block text-[clamp(1.75rem,3.2vw,2.75rem)] leading-[1.1] tracking-tight">{value}</b>{' '}
          <span className="mt-1 block text-base text-muted">{label}</span>
          <RichText text={notes?.[index]} className="mt-3 text-sm text-muted" />
          <Measured note={measured} />
        </li>
      ))}
    </ul>
  );
}
