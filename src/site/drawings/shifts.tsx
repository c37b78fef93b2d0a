import type { z } from 'zod';
import { flag, group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly, wholeNumber } from './fields';

const schema = group('Two working days', {
  ...frameFields,
  unit: line('Short for hours'),
  shifts: listOfExactly(
    2,
    'Shifts',
    group('Shift', {
      title: line('Title'),
      tasks: list(
        'Tasks',
        group('Task', { name: line('Task'), hours: wholeNumber('Hours', 1, 12), routine: flag('It is routine') }),
        { max: 6 },
      ),
    }),
  ),
});

function ShiftsDrawing({ unit, shifts, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="grid grid-cols-2 gap-x-4 gap-y-4 p-4 sm:gap-x-8 sm:p-6">
        {shifts.map(({ title, tasks }) => (
          <div key={title} className="row-span-2 grid grid-rows-subgrid">
            <b>{title}</b>
            <ul className="grid auto-rows-[2.75rem] gap-1">
              {tasks.map(({ name, hours, routine }) => (
                <li
                  key={name}
                  className={`flex items-center justify-between gap-1 rounded-control px-2 text-xs font-medium sm:px-4 sm:text-sm ${routine ? 'tone-tint' : 'tone-brand'}`}
                  style={{ gridRow: `span ${hours}` }}
                >
                  {name} <span className="flex-none text-muted">{`${hours} ${unit}`}</span>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Illustration>
  );
}

export const shiftsDrawing = defineBlock({
  type: 'shifts',
  label: 'Two working days',
  help: 'How the hours of two shifts are spent.',
  schema,
  Component: ShiftsDrawing,
  sample: {
    title: 'Two working days',
    unit: 'h',
    shifts: [
      { title: 'Before', tasks: [{ name: 'Routine work', hours: 3, routine: true }] },
      { title: 'After', tasks: [{ name: 'Skilled work', hours: 3 }] },
    ],
  },
});
