import type { CSSProperties } from 'react';
import { type DiagramProps, Figure } from './figure';

const maxPerRow = 5;

/** Steps on one line, which runs across a wide screen and down a phone. */
export function Flow({ caption, parts: steps }: DiagramProps<{ title: string }>) {
  const columns = Math.ceil(steps.length / Math.ceil(steps.length / maxPerRow));
  return (
    <Figure caption={caption} tone="night">
      <ol className="flow" style={{ '--columns': columns } as CSSProperties}>
        {steps.map(({ key, title, children }, index) => (
          <li key={key}>
            <span aria-hidden="true" data-unsearched>
              {index + 1}
            </span>
            <b className="block text-base">{title}</b>
            <div className="mt-1 text-muted">{children}</div>
          </li>
        ))}
      </ol>
    </Figure>
  );
}
