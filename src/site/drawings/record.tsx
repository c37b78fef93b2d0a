import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Numbered record', {
  ...frameFields,
  lines: list('Lines', line('Line'), { max: 9 }),
});

function RecordDrawing({ lines, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <ol className="grid gap-3 p-4 sm:p-6">
        {lines.map((text, index) => (
          <li key={text} className="flex gap-3 last:font-semibold last:text-safe">
            <b className="w-3 flex-none text-accent">{index + 1}</b> {text}
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const recordDrawing = defineBlock({
  type: 'record',
  label: 'Numbered record',
  help: 'Numbered lines, of which the last is the good result.',
  schema,
  Component: RecordDrawing,
  sample: { title: 'Numbered record', lines: ['What came first', 'How it ended'] },
});
