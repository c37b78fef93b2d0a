import type { z } from 'zod';
import { group, line, list, nameFrom } from '../../content/fields';
import { status } from '../../content/parts';
import { LanePlot, laneY } from '../art/lane-plot';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { checkOneOf, frameFields } from './fields';

const schema = group('Signals joined into an incident', {
  ...frameFields,
  lanes: list('Lanes', line('Lane'), { min: 2, max: 6 }),
  signals: list(
    'Signals',
    group('Signal', { time: line('Time'), lane: nameFrom('lanes', 'Lane'), text: line('What was seen') }),
    {
      min: 2,
      max: 6,
    },
  ),
  decisions: list('Decisions', group('Decision', { by: line('Who decided'), text: line('Decision'), status }), {
    min: 0,
    max: 4,
  }),
}).superRefine(({ lanes, signals }, context) => {
  for (const [index, { lane }] of signals.entries()) checkOneOf(lanes, lane, ['signals', index, 'lane'], context);
});

/** Positions a label clear of the line: below the first and last points, and above the others. */
function labelPosition(order: number, count: number) {
  if (order === 0) return 'top-3.5 -left-5';
  if (order === count - 1) return 'top-3.5 -right-5';
  return order === 1 ? 'bottom-3.5 -left-10' : 'bottom-3.5 -left-1 sm:left-1';
}

function IncidentDrawing({ lanes, signals, decisions, ...frame }: z.output<typeof schema>) {
  // In percent of the plot. Time runs left to right.
  const points = signals.map((signal, order) => ({
    ...signal,
    x: 9 + (order * 80) / (signals.length - 1),
    y: laneY(lanes, signal.lane),
  }));

  return (
    <Illustration {...frame}>
      <LanePlot lanes={lanes} thread={points} className="h-68">
        <ol>
          {points.map(({ x, y, time, lane, text }, order) => (
            <li
              key={text}
              className="absolute size-2.5 -translate-1/2 rounded-full border bg-threat text-threat ring-6 ring-threat/20"
              style={{ left: `${x}%`, top: `${y}%` }}
            >
              <span
                className={`absolute font-medium whitespace-nowrap text-fg max-[24rem]:text-[0.6875rem] ${labelPosition(order, points.length)}`}
              >
                <span className="sr-only">{`${lane}, `}</span>
                <span className="font-normal text-muted max-sm:sr-only">{`${time} `}</span>
                {text}
              </span>
            </li>
          ))}
        </ol>
      </LanePlot>
      {decisions.map(({ by, text, status }) => (
        <p key={by} className="flex items-center gap-3 border-t border-line px-4 py-3 sm:px-6">
          <b className="w-15 flex-none text-accent">{by}</b> <span className="grow leading-snug">{text}</span>{' '}
          <Chip {...status} />
        </p>
      ))}
    </Illustration>
  );
}

export const incidentDrawing = defineBlock({
  type: 'incident',
  label: 'Signals joined into an incident',
  help: 'Signals on lanes, joined by one thread, and what was decided.',
  schema,
  Component: IncidentDrawing,
  sample: {
    title: 'Signals joined into an incident',
    lanes: ['Identity', 'Endpoint'],
    signals: [
      { time: '09:00', lane: 'Identity', text: 'First signal' },
      { time: '09:05', lane: 'Endpoint', text: 'Second signal' },
    ],
    decisions: [{ by: 'Agent', text: 'What was decided', status: { label: 'Done', signal: 'safe' } }],
  },
});
