import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly } from './fields';

const observation = group('Sighting', {
  state: choice('State', { unseen: 'Unseen', logged: 'Logged alone', joined: 'Joined' }),
  text: line('Text'),
});

const schema = group('One attack, three views', {
  ...frameFields,
  stepsHeading: line('Heading of the steps'),
  legend: group('Key', { unseen: line('Unseen'), logged: line('Logged alone'), joined: line('Joined') }),
  tools: listOfExactly(3, 'Tools', line('Tool')),
  steps: list(
    'Steps',
    group('Step', {
      time: line('Time'),
      text: line('What happened'),
      seen: listOfExactly(3, 'What each tool saw', observation),
    }),
    { max: 8 },
  ),
  verdictsHeading: line('Heading of the verdicts'),
  verdicts: listOfExactly(3, 'Verdicts', line('Verdict')),
});
type Props = z.output<typeof schema>;

type Row = Props['steps'][number];

const marks: Record<Row['seen'][number]['state'], string> = {
  unseen: 'my-1.5 w-3 border-t-2 border-muted/60',
  logged: 'size-3 rounded-full border-2 border-muted',
  joined: 'size-3 rounded-full border-6 border-threat',
};

// On a phone each step takes a line of its own, above its three observations.
const rowClass = 'grid-cols-3 max-md:grid';
const stepClass = 'col-span-full px-4 text-left sm:px-6 md:py-4';
const cellClass = 'relative px-2 py-3 max-md:nth-2:pl-4 md:px-6 md:py-4 md:align-top last:bg-accent/10';

function Step({ time, text, seen, next, tools, legend }: Row & Pick<Props, 'tools' | 'legend'> & { next?: Row }) {
  return (
    <tr className={rowClass}>
      <th
        scope="row"
        className={`${stepClass} border-line py-2 align-top font-medium max-md:border-y max-md:bg-surface`}
      >
        <span className="mr-2 font-normal text-muted tabular-nums">{time}</span> {text}
      </th>
      {seen.map(({ state, text }, tool) => (
        <td key={tools[tool]} className={`${cellClass} max-md:text-xs`}>
          {state === 'joined' && next?.seen[tool]?.state === 'joined' && (
            <span className="absolute top-7 z-1 ml-[5px] h-full border-l-2 border-accent max-md:hidden" />
          )}
          <span className={`flex items-start gap-x-3 max-md:flex-col ${state === 'joined' ? '' : 'text-muted'}`}>
            <span className="relative z-1 flex h-5.5 flex-none items-center">
              <span className={marks[state]} />
            </span>
            <span className="sr-only">{`${legend[state]}: `}</span>
            {text}
          </span>
        </td>
      ))}
    </tr>
  );
}

function ViewsDrawing({ stepsHeading, legend, tools, steps, verdictsHeading, verdicts, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <table className="w-full table-fixed">
        <caption className="sr-only">{frame.title}</caption>
        <thead>
          <tr className={`${rowClass} border-line md:border-b`}>
            <th scope="col" className={`${stepClass} font-normal text-muted max-md:sr-only md:w-1/3`}>
              {stepsHeading}
            </th>
            {tools.map((tool) => (
              <th key={tool} scope="col" className={`${cellClass} text-left last:text-accent md:text-base`}>
                {tool}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {steps.map((step, index) => (
            <Step key={step.time} {...step} next={steps[index + 1]} {...{ tools, legend }} />
          ))}
        </tbody>
        <tfoot>
          <tr className={`${rowClass} border-line md:border-t`}>
            <th scope="row" className={`${stepClass} border-line py-2 align-top max-md:border-y max-md:bg-surface`}>
              {verdictsHeading}
            </th>
            {verdicts.map((verdict) => (
              <td key={verdict} className={`${cellClass} font-semibold last:text-accent max-md:text-xs md:text-base`}>
                {verdict}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p
        aria-hidden="true"
        className="flex flex-wrap gap-x-5 border-t border-line px-4 py-2.5 text-xs text-muted sm:px-6"
      >
        {(['unseen', 'logged', 'joined'] as const).map((state) => (
          <span key={state} className="flex items-center gap-2">
            <span className={marks[state]} />
            {legend[state]}
          </span>
        ))}
      </p>
    </Illustration>
  );
}

export const viewsDrawing = defineBlock({
  type: 'views',
  label: 'One attack, three views',
  help: 'What each of three tools sees of every step. Yours goes last.',
  schema,
  Component: ViewsDrawing,
  sample: {
    title: 'One attack, three views',
    stepsHeading: 'What happened',
    legend: { unseen: 'Unseen', logged: 'Logged alone', joined: 'Joined' },
    tools: ['One tool', 'Another', 'Ours'],
    steps: [
      {
        time: '09:00',
        text: 'A step',
        seen: [
          { state: 'unseen', text: 'Nothing' },
          { state: 'logged', text: 'An event' },
          { state: 'joined', text: 'A case' },
        ],
      },
    ],
    verdictsHeading: 'The result',
    verdicts: ['Missed', 'Seen in part', 'Seen whole'],
  },
});
