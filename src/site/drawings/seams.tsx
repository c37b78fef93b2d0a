import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Subheading } from '../ui/heading';

const schema = group('Gaps between two sides', {
  seams: list('Gaps', group('Gap', { left: line('One side'), right: line('The other side'), ...point.shape }), {
    max: 8,
  }),
});

const side = 'well flex-1 border-y border-line px-3 py-3';

function Seams({ seams }: z.output<typeof schema>) {
  const { words } = useSite();
  return (
    <ul className="grid gap-x-20 gap-y-12 md:grid-cols-2">
      {seams.map(({ left, right, title, text }) => (
        <li key={title}>
          <p className="flex items-center text-sm font-semibold">
            <span className={`${side} rounded-l-control border-x text-right`}>{left}</span>{' '}
            <span aria-hidden="true" className="relative w-14 border-t-2 border-dashed border-threat">
              <span className="absolute -top-px left-1/2 size-3 -translate-1/2 rounded-full bg-threat ring-6 ring-sand" />
            </span>
            <span className="sr-only">{`${words.blocks.and} `}</span>
            <span className={`${side} rounded-r-control border-x`}>{right}</span>
          </p>
          <Subheading className="mt-5 text-h4">{title}</Subheading>
          <p className="mt-2 text-base text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

export const seamsDrawing = defineBlock({
  type: 'seams',
  label: 'Gaps between two sides',
  help: 'Risks that lie where two teams or systems meet. It needs the whole width.',
  schema,
  Component: Seams,
  sample: {
    seams: ['First gap', 'Second gap'].map((title) => ({
      left: 'One team',
      right: 'Another',
      title,
      text: 'Say what falls between them.',
    })),
  },
});
