import { offsetsIn } from '../../lib/time-zones';
import { dayMs } from '../../store/schema';

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

const months = 'january february march april may june july august september october november december'.split(' ');
/** Minutes ahead of UTC. */
const namedZones: Record<string, number> = { z: 0, utc: 0, gmt: 0, ist: 330 };

const clock =
  /t?(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt|ist)? ?(?:([+-])(\d\d?):?(\d\d)?)?/;
const fillers =
  /\(.*\)|\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|of)\b|(?<=\d)(?:st|nd|rd|th)\b|(?<=[+-]\d{4}) [a-z]+$/g;

function midnightOf(year = '', month = '', day = ''): number | undefined {
  if (!/^(\d\d){1,2} \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return;
  const fullYear = year.length === 4 ? +year : +year + (+year < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, +month - 1, +day));
  return date.getUTCMonth() === +month - 1 && fullYear > 1970 ? +date : undefined;
}

/** The day as read with the day first, and with the month first. */
function daysIn(text: string): (number | undefined)[] {
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3').match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3) return [];
  const [first = '', second, third] = parts;
  const name = parts.find((part) => /^\D{3}/.test(part));
  if (name) {
    const month = `${months.findIndex((each) => each.startsWith(name)) + 1}`;
    const [one = '', other] = parts.filter((part) => part !== name);
    return Array(2).fill(one.length === 4 ? midnightOf(one, month, other) : midnightOf(other, month, one));
  }
  if (first.length === 4) return Array(2).fill(midnightOf(first, second, third));
  return [midnightOf(third, second, first), midnightOf(third, first, second)];
}

/** What a cell may mean, in each order. `wall` is the time on the clock, and `offset` its zone if it names one. */
function readingsOf(cell: string): { walls: (number | undefined)[]; offset?: number } {
  // Unix time, in seconds or milliseconds.
  if (/^\d{10}(\d{3})?$/.test(cell)) return { walls: Array(2).fill(+cell.padEnd(13, '0')), offset: 0 };
  // A spreadsheet counts days from the end of 1899.
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(cell))
    return { walls: Array(2).fill(Math.round((+cell.replace(',', '.') - 25_569) * 86_400) * 1000) };

  const text = cell
    .slice(0, 100)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(fillers, '')
    .replace(/(?<=\dt)(\d\d)(\d\d)(\d\d)/, '$1:$2:$3');
  const [time = '', hours = '0', minutes = '0', seconds = '0', half, zone, sign, zoneHours, zoneMinutes = '0'] =
    clock.exec(text) ?? [];
  if (+hours > 23 || +minutes > 59) return { walls: [] };
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  const sinceMidnight = Math.round(((hour * 60 + +minutes) * 60 + +seconds.replace(',', '.')) * 1000);
  const ahead = zoneHours ? Number(`${sign}1`) * (+zoneHours * 60 + +zoneMinutes) : namedZones[zone ?? ''];
  return {
    walls: daysIn(text.replace(time, ' ').trim()).map((day) => day && day + sinceMidnight),
    offset: ahead && ahead * 60_000,
  };
}

/** Looking up a zone costs more than reading a date, so it is done once for each day on which no clock changes. */
function offsetsByDay(zone: string): (time: number) => number {
  const offsetAt = offsetsIn(zone);
  const known: Record<number, number> = {};
  const atStartOf = (day: number) => (known[day] ??= offsetAt(day * dayMs));
  return (time) => {
    const day = Math.floor(time / dayMs);
    return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : offsetAt(time);
  };
}

export const isDate = (cell: string) => readingsOf(cell).walls.some(Boolean);

export class AmbiguousDate extends Error {}

/**
 * Returns a function that reads one of a sheet's date `cells` as a UTC timestamp, or undefined if it is no date. A time
 * without a zone is in `zone`. It throws `AmbiguousDate` if neither `order` nor the other cells settle which is the day.
 */
export function dateReader(cells: string[], zone: string, order?: DateOrder) {
  const shown = new Set<DateOrder>();
  for (const cell of order ? [] : cells.filter((each) => each && !/^\d{4}/.test(each))) {
    const [dayFirst, monthFirst] = readingsOf(cell).walls;
    if (!dayFirst !== !monthFirst) shown.add(dayFirst ? 'day-first' : 'month-first');
  }
  const settled = order ?? (shown.size === 1 ? [...shown][0] : undefined);
  const offsetAt = offsetsByDay(zone);

  return (cell: string): string | undefined => {
    if (!cell) return;
    const { walls, offset } = readingsOf(cell);
    const [dayFirst, monthFirst] = walls;
    if (dayFirst && monthFirst && dayFirst !== monthFirst && !settled) throw new AmbiguousDate(cell);
    const wall = settled === 'month-first' ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst);
    return wall ? new Date(wall - (offset ?? offsetAt(wall - offsetAt(wall)))).toISOString() : undefined;
  };
}
