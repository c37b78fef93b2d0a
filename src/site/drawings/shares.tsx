import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { Subheading } from '../ui/heading';

const schema = group('Work handed over', {
  labels: group('Words', { team: line("Above the team's share") }),
  steps: list(
    'Steps',
    group('Step', {
      ...point.shape,
      layer: group('What takes work over', { product: line('Product'), job: line('Its job') }),
      team: line('What is left for the team'),
    }),
    { min: 2, max: 4 },
  ),
});

/** Each step divides the same work: the products' share grows from the bottom, and the team's shrinks. */
function Shares({ labels, steps }: z.output<typeof schema>) {
  return (
    <ol className="grid gap-x-4 gap-y-10 md:auto-cols-fr md:grid-flow-col md:gap-y-0">
      {steps.map(({ title, team, text }, index) => (
        <li key={title} className="md:row-span-3 md:grid md:grid-rows-subgrid">
          <Subheading className="mb-4 text-h3">
            <span className="mr-1 text-accent">{index + 1}</span> {title}
          </Subheading>
          <ul className="flex flex-col gap-1.5 text-sm md:min-h-72">
            <li className="tone-paper grow content-center rounded-control bg-sand px-4 py-2.5">
              <b className="block">{labels.team}</b> <span className="text-muted">{team}</span>
            </li>
            {steps
              .slice(0, index + 1)
              .reverse()
              .map(({ layer }, depth) => (
                <li
                  key={layer.product}
                  className={`content-center rounded-control px-4 py-2.5 md:min-h-16 ${depth === 0 ? 'tone-night in-[.tone-night]:bg-brand' : 'well'}`}
                >
                  <b>{layer.product}</b> {layer.job}
                </li>
              ))}
          </ul>
          <p className="mt-5 text-base text-muted md:pr-6">{text}</p>
        </li>
      ))}
    </ol>
  );
}

export const sharesDrawing = defineBlock({
  type: 'shares',
  label: 'Work handed over',
  help: "Steps in which products take over more of a team's work. It needs the whole width.",
  schema,
  Component: Shares,
  sample: {
    labels: { team: 'Your team' },
    steps: ['First', 'Second'].map((place) => ({
      title: `${place} step`,
      text: 'Say what changes.',
      layer: { product: `${place} product`, job: 'does its job' },
      team: 'Does the rest',
    })),
  },
});
