import type { RichPoint } from '../../content/parts';
import { RichText } from './rich-text';

/** Labels with short answers, one to a line. */
export function FactList({ facts, className = '' }: { facts: RichPoint[]; className?: string }) {
  return (
    <dl className={`divide-y divide-line text-base ${className}`}>
      {facts.map(({ title, text }) => (
        <div key={title} className="grid gap-x-6 py-3.5 sm:grid-cols-[auto_1fr]">
          <dt className="text-muted">{title}</dt>
          <RichText as="dd" text={text} className="font-medium sm:text-right" />
        </div>
      ))}
    </dl>
  );
}
