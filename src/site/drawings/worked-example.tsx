import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Worked example', {
  ...frameFields,
  rows: list('Rows', group('Row', { label: line('Label'), text: line('Text') }), { max: 8 }),
});

function WorkedExampleDrawing({ rows, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 p-4 sm:grid-cols-[6rem_1fr] sm:px-6">
        {rows.map(({ label, text }) => (
          <div key={label} className="contents">
            <dt className="font-semibold text-accent">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Illustration>
  );
}

export const workedExampleDrawing = defineBlock({
  type: 'worked-example',
  label: 'Worked example',
  help: 'A few labelled lines.',
  schema,
  Component: WorkedExampleDrawing,
  sample: {
    title: 'Worked example',
    rows: [
      { label: 'If', text: 'What happens' },
      { label: 'So', text: 'What follows' },
    ],
  },
});
