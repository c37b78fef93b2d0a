import type { Point } from '../../content/parts';

/** Labels with short answers, one to a line. */
export function FactList({ facts, className = '' }: { facts: Point[]; className?: string }) {
  return (
    <dl className={`divide-y divide-line text-base ${className}`}>
      {facts.map(({ title, text }) => (
        <div key={title} className="grid gap-x-6 py-3.5 sm:grid-cols-[auto_1fr]">
          <dt className="text-muted">{title}</dt>
          <dd className="font-medium sm:text-right">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
