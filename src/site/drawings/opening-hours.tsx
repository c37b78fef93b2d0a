import type { z } from 'zod';
import { group, line, nameFrom } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { checkOneOf, frameFields, listOfExactly, wholeNumber } from './fields';

const schema = group('Hours of a week', {
  ...frameFields,
  days: listOfExactly(7, 'Days', line('Day')),
  open: group('Opening hours', {
    days: wholeNumber('Days open', 1, 7),
    from: wholeNumber('From', 0, 23),
    until: wholeNumber('Until', 1, 24),
  }).refine(({ from, until }) => from < until, 'must end after they begin'),
  breakIn: group('Break-in', { day: nameFrom('days', 'Day'), hour: wholeNumber('Hour', 0, 23) }),
  legend: group('Key', {
    open: line('After the number of open hours'),
    closed: line('After the number of shut hours'),
    breakIn: line('The break-in'),
  }),
}).superRefine(({ days, breakIn }, context) => checkOneOf(days, breakIn.day, ['breakIn', 'day'], context));

const hours = Array.from({ length: 24 }, (_, hour) => hour);
const classes = { open: 'bg-brand', closed: 'bg-line', breakIn: 'bg-threat ring-4 ring-sand relative rounded-full' };

function OpeningHoursDrawing({ days, open, breakIn, legend, ...frame }: z.output<typeof schema>) {
  const openHours = open.days * (open.until - open.from);

  function stateAt(day: number, hour: number) {
    if (days[day] === breakIn.day && hour === breakIn.hour) return 'breakIn';
    return day < open.days && hour >= open.from && hour < open.until ? 'open' : 'closed';
  }

  // The totals are computed from the opening hours, so that the legend always matches the squares.
  const key = [
    { className: classes.open, text: `${openHours} ${legend.open}` },
    { className: classes.closed, text: `${days.length * hours.length - openHours} ${legend.closed}` },
    { className: classes.breakIn, text: legend.breakIn },
  ];

  return (
    <Illustration {...frame}>
      <div aria-hidden="true" className="grid gap-0.5 p-4 text-xs text-muted sm:gap-1 sm:p-6">
        <div className="ml-9 grid grid-cols-4">
          {['00:00', '06:00', '12:00', '18:00'].map((time) => (
            <span key={time}>{time}</span>
          ))}
        </div>
        {days.map((name, day) => (
          <div key={name} className="flex items-center">
            <span className="w-9">{name}</span>
            <div className="grid h-6 grow grid-cols-24 gap-px sm:h-8 sm:gap-1">
              {hours.map((hour) => (
                <span key={hour} className={classes[stateAt(day, hour)]} />
              ))}
            </div>
          </div>
        ))}
      </div>
      <ul className="flex flex-wrap gap-x-6 gap-y-1 px-4 pb-5 sm:px-6">
        {key.map(({ className, text }) => (
          <li key={text} className="flex items-center gap-2">
            <span className={`size-3 ${className}`} />
            {text}
          </li>
        ))}
      </ul>
    </Illustration>
  );
}

export const openingHoursDrawing = defineBlock({
  type: 'opening-hours',
  label: 'Hours of a week',
  help: 'Every hour of a week: open, shut, and the one of a break-in.',
  schema,
  Component: OpeningHoursDrawing,
  sample: {
    title: 'Hours of a week',
    days: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    open: { days: 5, from: 9, until: 17 },
    breakIn: { day: 'Sun', hour: 2 },
    legend: { open: 'hours open', closed: 'hours shut', breakIn: 'The break-in' },
  },
});
