import { tzOffset } from '@date-fns/tz/tzOffset';

const dayMs = 24 * 60 * 60_000;

/** Dates and times in documents are India's. India has no daylight saving time, so its offset needs no look-up. */
export const indiaZone = 'Asia/Kolkata';
export const indiaOffset = '+05:30';

export function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

/** Returns a function that gives the zone's offset from UTC at a time. Both are in milliseconds. */
export function offsetsIn(zone: string): (time: number) => number {
  // Exports call this for every row, and a look-up costs more than the rest of formatting a time.
  if (zone === 'UTC') return () => 0;
  return (time) => Math.trunc(tzOffset(zone, new Date(time))) * 60_000;
}

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => dateOf(Date.parse(day) + days * dayMs);
export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / dayMs;

/** Returns a function that gives the date in the zone, as YYYY-MM-DD, at a time. */
export function daysIn(zone = 'UTC'): (moment: string | number) => string {
  const offsetAt = offsetsIn(zone);
  return (moment) => {
    const time = +new Date(moment);
    return dateOf(time + offsetAt(time));
  };
}

export const today = (zone: string) => daysIn(zone)(Date.now());

/** When a day starts in a zone, as a UTC timestamp. It is right even where daylight saving changes at midnight. */
export function startOfDay(day: string, zone: string): string {
  const offsetAt = offsetsIn(zone);
  const midnight = Date.parse(day);
  const starts = [-dayMs, dayMs].map((shift) => midnight - offsetAt(midnight + shift));
  return new Date(Math.min(...starts.filter((start) => start + offsetAt(start) >= midnight))).toISOString();
}

/** Returns a function that formats a time as ISO 8601 in the zone, such as 2026-01-26T09:30:00.000+05:30. */
export function isoTimesIn(zone: string): (time: Date) => string {
  const offsetAt = offsetsIn(zone);
  return (time) => {
    const offset = offsetAt(+time);
    const suffix = `${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
    return new Date(+time + offset).toISOString().replace('Z', offset ? suffix : 'Z');
  };
}
