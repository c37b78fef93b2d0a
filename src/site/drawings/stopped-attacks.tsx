import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Subheading } from '../ui/heading';

const schema = group('Attacks, and where they stop', {
  labels: group('Words', { stop: line('At the last sign'), prevented: line('Above what is prevented') }),
  cases: list(
    'Attacks',
    group('Attack', {
      ...point.shape,
      signs: list('Signs, ending where it is stopped', line('Sign'), { max: 6 }),
      prevented: line('What is prevented'),
    }),
    { max: 6 },
  ),
});

const stepClass =
  'relative pb-5 pl-6 lg:not-last:min-h-20 before:absolute before:top-0 before:-left-[7px] before:size-3 before:rounded-full before:border-2 *:relative *:-top-1.5';

function StoppedAttacks({ labels, cases }: z.output<typeof schema>) {
  return (
    <div className="grid gap-x-12 lg:grid-cols-3">
      {cases.map(({ title, text, signs, prevented }) => (
        <div key={title} className="row-span-3 grid grid-rows-subgrid max-lg:not-first:mt-6">
          <Subheading className="text-h3">{title}</Subheading>
          <p className="mt-3 mb-8 text-base text-muted">{text}</p>
          <ol className="ml-1.5 text-base">
            {signs.map((sign, index) => {
              const stopped = index === signs.length - 1;
              return (
                <li
                  key={sign}
                  className={`${stepClass} border-l-2 ${stopped ? 'border-dashed border-muted/40 before:border-safe before:bg-safe' : 'border-threat before:border-threat before:bg-threat'}`}
                >
                  {stopped && <Chip label={labels.stop} signal="safe" />}
                  <p>{sign}</p>
                </li>
              );
            })}
            <li className={`${stepClass} ml-0.5 text-muted before:border-muted/60 before:bg-surface`}>
              <p>
                <b className="block text-sm">{labels.prevented}</b> {prevented}
              </p>
            </li>
          </ol>
        </div>
      ))}
    </div>
  );
}

export const stoppedAttacksDrawing = defineBlock({
  type: 'stopped-attacks',
  label: 'Attacks, and where they stop',
  help: 'Each attack as a line of signs, cut off before the harm. It needs the whole width.',
  schema,
  Component: StoppedAttacks,
  sample: {
    labels: { stop: 'Stopped here', prevented: 'Never happens' },
    cases: [
      {
        title: 'The attack',
        text: 'Say what gives it away.',
        signs: ['First sign', 'Second sign'],
        prevented: 'The harm',
      },
    ],
  },
});
