import type { z } from 'zod';
import { group, line, list, nameFrom } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { checkOneOf, frameFields } from './fields';

const schema = group('Turns in a week', {
  ...frameFields,
  days: list('Days', line('Day'), { min: 2, max: 7 }),
  turns: list(
    'Turns',
    group('Turn', {
      role: line('Who'),
      from: nameFrom('days', 'First day'),
      to: nameFrom('days', 'Last day'),
      text: line('What they do'),
    }),
    { max: 8 },
  ),
}).superRefine(({ days, turns }, context) => {
  for (const [index, { from, to }] of turns.entries()) {
    checkOneOf(days, from, ['turns', index, 'from'], context);
    checkOneOf(days.slice(Math.max(0, days.indexOf(from))), to, ['turns', index, 'to'], context);
  }
});

function WeekDrawing({ days, turns, ...frame }: z.output<typeof schema>) {
  const columns = { gridTemplateColumns: `repeat(${days.length}, 1fr)` };

  return (
    <Illustration {...frame}>
      <div className="relative m-4 sm:m-6">
        <div aria-hidden="true" className="absolute inset-0 grid text-xs text-muted" style={columns}>
          {days.map((day) => (
            <span key={day} className="border-l border-line pl-2">
              {day}
            </span>
          ))}
        </div>
        <ol className="relative grid gap-5 pt-9">
          {turns.map(({ role, from, to, text }) => {
            const start = days.indexOf(from);
            const late = start >= Math.floor(days.length / 2);
            return (
              <li key={role} className="grid gap-y-1.5" style={columns}>
                <b
                  className="tone-brand min-w-fit rounded-control px-2.5 py-1.5"
                  style={{ gridColumn: `${start + 1} / ${days.indexOf(to) + 2}` }}
                >
                  {role}
                  <span className="sr-only">{`, ${from === to ? from : `${from}–${to}`}:`}</span>
                </b>{' '}
                <span className={`col-span-full w-fit bg-panel ${late ? 'justify-self-end text-right' : ''}`}>
                  {text}
                </span>
              </li>
            );
          })}
        </ol>
      </div>
    </Illustration>
  );
}

export const weekDrawing = defineBlock({
  type: 'week',
  label: 'Turns in a week',
  help: 'Who works on something, from which day to which.',
  schema,
  Component: WeekDrawing,
  sample: {
    title: 'Turns in a week',
    days: ['Mon', 'Tue', 'Wed'],
    turns: [{ role: 'A team', from: 'Mon', to: 'Tue', text: 'What it does' }],
  },
});
