import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly, wholeNumber } from './fields';

const schema = group('One attack, run twice', {
  ...frameFields,
  stages: list('Stages', group('Stage', { time: line('Time'), text: line('What happens') }), { min: 2, max: 6 }),
  prevented: line('Word for a stage that never happens'),
  runs: listOfExactly(
    2,
    'Runs',
    group('Run', { title: line('Title'), outcome: line('Outcome'), reached: wholeNumber('Stages reached', 1, 6) }),
  ),
});
type Props = z.output<typeof schema>;

type StageProps = Props['stages'][number] & { index: number; count: number; reached: number; prevented: string };

function Stage({ time, text, index, count, reached, prevented }: StageProps) {
  const happened = index < reached;
  const stopsHere = index === reached - 1 && reached < count;
  const onward = index < reached - 1 ? 'border-threat' : 'border-dashed border-muted/40';
  return (
    <li
      className={`relative pb-5 pl-4 max-md:border-l-2 last:border-transparent max-md:last:pb-0 md:border-t-2 md:p-0 md:pt-5 ${onward}`}
    >
      <span
        className={`absolute -top-px -left-[7px] size-3 rounded-full border-2 md:-top-[7px] md:-left-px ${happened ? 'border-threat bg-threat' : 'border-muted/60 bg-panel'}`}
      />
      {stopsHere && (
        <span className="absolute bottom-2 -left-3 h-1 w-5.5 rounded-full bg-safe md:-top-4 md:bottom-auto md:left-1/3 md:h-7.5 md:w-1" />
      )}
      <span className="block text-xs text-muted max-md:-mt-1">{happened ? time : prevented}</span>{' '}
      <span className={happened ? 'font-medium' : 'text-muted line-through'}>{text}</span>
    </li>
  );
}

function RaceDrawing({ stages, prevented, runs, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className="grid max-md:grid-cols-2">
        {runs.map(({ title, reached, outcome }) => (
          <div
            key={title}
            className="row-span-2 grid gap-x-12 gap-y-6 border-line p-4 max-md:grid-rows-subgrid max-md:last:border-l sm:px-6 sm:py-8 md:last:border-t lg:grid-cols-[15rem_1fr] lg:items-center"
          >
            <p>
              <b className={`block text-base sm:text-body ${reached < stages.length ? 'text-safe' : 'text-threat'}`}>
                {title}
              </b>{' '}
              <span className="text-muted">{outcome}</span>
            </p>
            <ol className="grid content-start max-md:ml-1.5 md:auto-cols-fr md:grid-flow-col lg:mt-3">
              {stages.map((stage, index) => (
                <Stage key={stage.time} {...stage} {...{ index, reached, prevented }} count={stages.length} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Illustration>
  );
}

export const raceDrawing = defineBlock({
  type: 'race',
  label: 'One attack, run twice',
  help: 'The stages of an attack, and how far each of two runs got.',
  schema,
  Component: RaceDrawing,
  sample: {
    title: 'One attack, run twice',
    stages: [
      { time: '09:00', text: 'First stage' },
      { time: '09:30', text: 'Last stage' },
    ],
    prevented: 'Prevented',
    runs: [
      { title: 'Before', reached: 2, outcome: 'How it ends' },
      { title: 'After', reached: 1, outcome: 'Where it stops' },
    ],
  },
});
