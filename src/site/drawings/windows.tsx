import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, wholeNumber } from './fields';

const hours = (title: string) =>
  group(title, { from: wholeNumber('From', 0, 23), to: wholeNumber('To', 1, 24) }).refine(
    ({ from, to }) => from < to,
    'must end after it begins',
  );
type Hours = z.output<ReturnType<typeof hours>>;

const schema = group('Sessions and bookings', {
  ...frameFields,
  days: list(
    'Days',
    group('Day', { name: line('Day'), booked: hours('Booked').optional(), session: hours('Session') }),
    { max: 7 },
  ),
  legend: group('Key', {
    booked: line('A booking'),
    inside: line('A session'),
    outside: line('A session without a booking'),
  }),
});

const percentOfDay = (hours: number) => `${(hours / 24) * 100}%`;
const positionOf = ({ from, to }: Hours) => ({ left: percentOfDay(from), width: percentOfDay(to - from) });
const formatHour = (hour: number) => `${String(hour).padStart(2, '0')}:00`;
const timeRange = ({ from, to }: Hours) => `${formatHour(from)}–${formatHour(to)}`;
const bookedClass = 'rounded-control border border-accent/50 bg-accent/10';

function WindowsDrawing({ days, legend, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <p aria-hidden="true" className="mb-2 ml-11 grid grid-cols-4 text-xs text-muted">
          {[0, 6, 12, 18].map((hour) => (
            <span key={hour}>{formatHour(hour)}</span>
          ))}
        </p>
        <ul>
          {days.map(({ name, booked, session }) => (
            <li key={name} className="flex items-center border-t border-line py-3">
              <span className="w-11 flex-none">{name}</span>{' '}
              <span className="sr-only">
                {`${legend.inside} ${timeRange(session)}. ${booked ? `${legend.booked} ${timeRange(booked)}` : legend.outside}.`}
              </span>
              <span aria-hidden="true" className="relative h-8 grow">
                {booked && <span className={`absolute inset-y-0 ${bookedClass}`} style={positionOf(booked)} />}
                <span
                  className={`absolute inset-y-2.5 flex items-center rounded-full ${booked ? 'bg-accent' : 'bg-threat'}`}
                  style={positionOf(session)}
                >
                  {!booked && (
                    <b className="absolute left-full ml-2 text-xs whitespace-nowrap text-threat sm:text-sm">
                      {legend.outside}
                    </b>
                  )}
                </span>
              </span>
            </li>
          ))}
        </ul>
        <p aria-hidden="true" className="flex items-center gap-2 border-t border-line pt-4 text-xs text-muted">
          <span className={`h-5 w-8 ${bookedClass}`} />
          {legend.booked}
          <span className="ml-4 h-3 w-8 rounded-full bg-accent" />
          {legend.inside}
        </p>
      </div>
    </Illustration>
  );
}

export const windowsDrawing = defineBlock({
  type: 'windows',
  label: 'Sessions and bookings',
  help: 'Sessions against the hours that were booked for them.',
  schema,
  Component: WindowsDrawing,
  sample: {
    title: 'Sessions and bookings',
    days: [
      { name: 'Mon', booked: { from: 9, to: 17 }, session: { from: 10, to: 12 } },
      { name: 'Tue', session: { from: 2, to: 3 } },
    ],
    legend: { booked: 'Booked', inside: 'Session', outside: 'No booking' },
  },
});
