import type { ReactNode } from 'react';
import { Chip } from '../../site/ui/chip';

const statuses = {
  working: { label: 'Working', signal: 'safe' },
  running: { label: 'Under way', signal: 'accent' },
  failing: { label: 'Failing', signal: 'threat' },
  none: { label: 'None yet', signal: 'muted' },
  off: { label: 'Not set up', signal: 'muted' },
} as const;

interface CardProps {
  title: string;
  status: keyof typeof statuses;
  controls?: ReactNode;
  children: ReactNode;
}

export function Card({ title, status, controls, children }: CardProps) {
  return (
    <section aria-label={title} className="card min-w-0 p-4 md:p-6">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <div className="flex items-center gap-3">
          <h2 className="text-body">{title}</h2>
          <span role="status">
            <Chip {...statuses[status]} />
          </span>
        </div>
        {controls && <div className="flex flex-wrap gap-2">{controls}</div>}
      </div>
      {children}
    </section>
  );
}

export const Facts = ({ facts }: { facts: Record<string, string> }) => (
  <dl className="grid gap-x-6 gap-y-3 text-sm md:grid-cols-3">
    {Object.entries(facts).map(([term, value]) => (
      <div key={term} className="md:even:last:col-span-2">
        <dt className="text-xs text-muted">{term}</dt>
        <dd className="font-semibold wrap-anywhere">{value}</dd>
      </div>
    ))}
  </dl>
);
