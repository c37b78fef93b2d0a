import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Subheading } from '../ui/heading';

const schema = group('Layers of duties', {
  layers: list('Layers', group('Layer', { title: line('Who'), duties: list('Duties', line('Duty'), { max: 6 }) }), {
    min: 2,
    max: 6,
  }),
});

const classes = ['tone-brand', 'well', 'tone-night in-[.tone-night]:border in-[.tone-night]:border-line'];

function Layers({ layers }: z.output<typeof schema>) {
  return (
    <div className="grid gap-2">
      {layers.map(({ title, duties }, index) => (
        <div
          key={title}
          className={`grid items-center gap-3 rounded-card p-6 sm:grid-cols-2 sm:px-8 ${classes[index % classes.length]}`}
        >
          <Subheading className="text-h3">{title}</Subheading>
          <ul className="list-disc pl-5 text-base">
            {duties.map((duty) => (
              <li key={duty}>{duty}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export const layersDrawing = defineBlock({
  type: 'layers',
  label: 'Layers of duties',
  help: 'Who does what, from the top down.',
  schema,
  Component: Layers,
  sample: { layers: ['You', 'Together', 'We'].map((title) => ({ title, duties: ['First duty', 'Second duty'] })) },
});
