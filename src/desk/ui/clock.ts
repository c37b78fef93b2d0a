import { isoTimesIn, today } from '../../lib/time-zones';

function clockIn(timeZone: string) {
  const dateTime = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  const zoneFormat = new Intl.DateTimeFormat('en-IN', { timeZoneName: 'longGeneric', timeZone });
  return { timeZone, dateTime, name: zoneFormat.formatToParts().at(-1)?.value };
}

/** Times are shown in the company's time zone, not the browser's. `SessionGuard` sets it before any screen renders. */
let clock = clockIn('UTC');

export function setTimeZone(timeZone: string): void {
  if (timeZone !== clock.timeZone) clock = clockIn(timeZone);
}

/** The time zone's display name, such as "India Standard Time". */
export const zoneName = () => clock.name;
export const currentDay = () => today(clock.timeZone);
export const formatTime = (time: string) => clock.dateTime.format(new Date(time)).replace(/ (?=[ap]m$)/, '\u00a0');

/** Formats a time as the value of a `datetime-local` input. */
export const toDateTimeInput = (time: string) => isoTimesIn(clock.timeZone)(new Date(time)).slice(0, 16);
