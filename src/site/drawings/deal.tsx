import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { StretchedLines } from '../art/stretched-lines';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Stages in two lanes', {
  ...frameFields,
  lanes: group('Lanes', { you: line('The reader'), us: line('Your company') }),
  stages: list(
    'Stages',
    group('Stage', {
      title: line('Title'),
      text: line('Text'),
      lead: choice('Led by', { you: 'The reader', us: 'Your company' }),
    }),
    { min: 2, max: 6 },
  ),
});

function DealDrawing({ lanes, stages, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="grid gap-x-8 gap-y-3 p-4 sm:p-6 lg:grid-cols-[auto_1fr]">
        <div aria-hidden="true" className="flex justify-between text-body font-semibold lg:grid lg:items-center">
          <span className="text-accent">{lanes.you}</span>
          <span>{lanes.us}</span>
        </div>
        <ol className="grid gap-6 lg:auto-cols-fr lg:grid-flow-col">
          {stages.map(({ title, lead, text }, index) => {
            const next = stages[index + 1]?.lead;
            const [from, to] = [lead, next].map((lane) => (lane === 'you' ? 23 : 77));
            return (
              <li key={title} className="relative grid lg:grid-rows-2 lg:gap-6">
                <p
                  className={`rounded-control p-4 ${lead === 'you' ? 'tone-brand max-lg:mr-[25%]' : 'bg-line max-lg:ml-[25%] lg:row-start-2'}`}
                >
                  <b className="block text-base">{`${index + 1}. ${title}`}</b>
                  <span className="sr-only">{` ${lanes[lead]}: `}</span>
                  <span className="text-muted">{text}</span>
                </p>
                {next && (
                  <>
                    <span className="absolute top-full left-1/2 h-6 border-l-2 border-accent lg:hidden" />
                    <StretchedLines className="absolute left-full h-full w-6 stroke-accent max-lg:hidden">
                      <path d={`M0 ${from}H50V${to}H100`} strokeWidth="2" />
                    </StretchedLines>
                  </>
                )}
              </li>
            );
          })}
        </ol>
      </div>
    </Illustration>
  );
}

export const dealDrawing = defineBlock({
  type: 'deal',
  label: 'Stages in two lanes',
  help: 'Work that passes between the reader and you.',
  schema,
  Component: DealDrawing,
  sample: {
    title: 'Stages in two lanes',
    lanes: { you: 'You', us: 'Us' },
    stages: [
      { title: 'First', lead: 'you', text: 'What you do' },
      { title: 'Next', lead: 'us', text: 'What we do' },
    ],
  },
});
