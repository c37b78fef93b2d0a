import type { RichPoint } from '../../content/parts';
import { Subheading } from './heading';
import { RichText } from './rich-text';

interface PointListProps {
  points: RichPoint[];
  /** For steps that come in order. */
  numbered?: boolean;
  className?: string;
}

/** Short titled points, each under a horizontal line. There is one column unless `className` sets more. */
export function PointList({ points, numbered, className = '' }: PointListProps) {
  const List = numbered ? 'ol' : 'ul';
  return (
    <List className={`grid gap-x-10 gap-y-6 ${className}`}>
      {points.map(({ title, text }, index) => (
        <li key={title} className={`border-t border-line pt-5 ${numbered ? 'relative pl-9' : ''}`}>
          {numbered && (
            <b aria-hidden="true" className="absolute left-0 text-h4 text-accent">
              {index + 1}
            </b>
          )}
          <Subheading className="text-h4">{title}</Subheading>
          <RichText text={text} className="mt-2 text-base text-muted" />
        </li>
      ))}
    </List>
  );
}
