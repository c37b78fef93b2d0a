import type { z } from 'zod';
import { flag, group, line, list } from '../../content/fields';
import { point, status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields, wholeNumber } from './fields';

const schema = group('Actions through gates', {
  ...frameFields,
  gates: list('Gates', point, { min: 2, max: 5 }),
  actions: list(
    'Actions',
    group('Action', {
      title: line('Title'),
      passed: wholeNumber('Gates passed', 0, 5),
      waiting: flag('It waits at the next gate, and has not failed it'),
      status,
      reason: line('Reason'),
    }),
    { max: 8 },
  ),
  results: group('Words for screen readers', {
    passed: line('Passed'),
    failed: line('Failed'),
    waiting: line('Waiting'),
    unreached: line('Not reached'),
  }),
});
type Props = z.output<typeof schema>;

const row = 'grid items-center gap-x-6 px-4 sm:px-6 lg:grid-cols-[14rem_1fr_21rem]';
const track = 'grid auto-cols-fr grid-flow-col text-center';
const marks = {
  passed: { icon: 'check', className: 'border-safe bg-panel text-safe' },
  failed: { icon: 'cross', className: 'border-threat bg-threat text-surface' },
  waiting: { icon: 'pause', className: 'border-accent bg-accent text-surface' },
  unreached: { icon: 'minus', className: 'border-line bg-panel text-muted/60' },
} as const;

function Gate({ name, result, results }: { name: string; result: keyof typeof marks; results: Props['results'] }) {
  const rail = (travelled: boolean) => `grow border-t-2 ${travelled ? 'border-safe' : 'border-dashed border-line'}`;
  return (
    <li className="relative py-3 lg:py-5">
      <span className="absolute inset-y-0 left-1/2 w-12 -translate-x-1/2 bg-accent/5 max-lg:hidden" />
      <span className="relative flex items-center">
        <span className={rail(result !== 'unreached')} />
        <Icon name={marks[result].icon} className={`size-8 rounded-full border-2 p-1 ${marks[result].className}`} />
        <span className={rail(result === 'passed')} />
      </span>
      <span className="mt-1 block text-xs text-muted lg:sr-only">{name}</span>
      <span className="sr-only">{`: ${results[result]}`}</span>
    </li>
  );
}

function resultAt(gate: number, { passed, waiting }: { passed: number; waiting?: boolean }) {
  if (gate < passed) return 'passed';
  if (gate > passed) return 'unreached';
  return waiting ? 'waiting' : 'failed';
}

function GatesDrawing({ gates, actions, results, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className={`${row} border-b border-line py-3.5 max-lg:hidden`}>
        <ol className={`${track} col-start-2`}>
          {gates.map(({ title, text }) => (
            <li key={title}>
              <b className="block text-accent">{title}</b> <span className="text-xs text-muted">{text}</span>
            </li>
          ))}
        </ol>
      </div>
      <ul className="divide-y divide-line">
        {actions.map((action) => (
          <li key={action.title} className={`${row} max-lg:py-4`}>
            <b className="text-base leading-snug">{action.title}</b>
            <ol className={track}>
              {gates.map(({ title }, gate) => (
                <Gate key={title} name={title} results={results} result={resultAt(gate, action)} />
              ))}
            </ol>
            <p className="grid grid-cols-[5rem_1fr] items-center justify-items-start leading-snug">
              <Chip {...action.status} /> <span className="text-muted">{action.reason}</span>
            </p>
          </li>
        ))}
      </ul>
    </Illustration>
  );
}

export const gatesDrawing = defineBlock({
  type: 'gates',
  label: 'Actions through gates',
  help: 'Proposed actions, and the check at which each one stops.',
  schema,
  Component: GatesDrawing,
  sample: {
    title: 'Actions through gates',
    gates: [
      { title: 'First check', text: 'One line about it' },
      { title: 'Second check', text: 'One line about it' },
    ],
    actions: [
      {
        title: 'An action',
        passed: 1,
        waiting: true,
        status: { label: 'Held', signal: 'threat' },
        reason: 'Why it waits',
      },
    ],
    results: { passed: 'passed', failed: 'failed', waiting: 'waiting', unreached: 'not reached' },
  },
});
