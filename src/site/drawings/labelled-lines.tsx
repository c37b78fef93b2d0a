import type { z } from 'zod';
import { group, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Labelled lines', {
  ...frameFields,
  lines: list('Lines', point, { max: 8 }),
});

function LabelledLinesDrawing({ lines, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <dl className="grid gap-5 p-4 sm:px-6 sm:py-8">
        {lines.map(({ title, text }) => (
          <div key={title} className="grid items-center gap-y-1 sm:grid-cols-[10rem_1fr]">
            <dt className="flex items-center gap-3 font-semibold text-accent after:h-px after:grow sm:after:bg-accent">
              {title}
            </dt>
            <dd className="w-fit rounded-control border tone-tint border-accent px-3.5 py-2 text-base">{text}</dd>
          </div>
        ))}
      </dl>
    </Illustration>
  );
}

export const labelledLinesDrawing = defineBlock({
  type: 'labelled-lines',
  label: 'Labelled lines',
  help: 'Lines of a message, each with a label that points to it.',
  schema,
  Component: LabelledLinesDrawing,
  sample: { title: 'Labelled lines', lines: [{ title: 'A label', text: 'The line that it points to' }] },
});
