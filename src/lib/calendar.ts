// Writes iCalendar files (RFC 5545), in the browser or on the server. The ical-generator package would need Node 22.

export interface CalendarEvent {
  /** Globally unique. Importing an event with the same id again replaces the first. */
  id: string;
  /** Rises with each change, or a calendar may keep the version that it has. */
  sequence?: number;
  title: string;
  /** In milliseconds since 1970. */
  start: number;
  end?: number;
  description?: string;
  location?: string;
  remindMinutesBefore?: number;
}

export const calendarType = 'text/calendar;charset=utf-8';

const utc = (time: number) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

const escaped = (text: string) =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

/** Folds a line at 75 bytes, as the format requires, without splitting a character. */
function folded(line: string) {
  const encoder = new TextEncoder();
  let bytes = 0;
  return line.replace(/./gsu, (character) => {
    const { length } = encoder.encode(character);
    bytes += length;
    if (bytes <= 75) return character;
    bytes = 1 + length;
    return `\r\n ${character}`;
  });
}

const textLine = (name: string, text?: string) => (text ? [`${name}:${escaped(text)}`] : []);

const alarm = (title: string, minutes: number) => [
  'BEGIN:VALARM',
  'ACTION:DISPLAY',
  ...textLine('DESCRIPTION', title),
  `TRIGGER:-PT${minutes}M`,
  'END:VALARM',
];

export function calendarFile(events: CalendarEvent[], now = Date.now()): string {
  const entries = events.flatMap(({ id, sequence, title, start, end, description, location, remindMinutesBefore }) => [
    'BEGIN:VEVENT',
    ...textLine('UID', id),
    ...(sequence === undefined ? [] : [`SEQUENCE:${sequence}`]),
    `DTSTAMP:${utc(now)}`,
    `DTSTART:${utc(start)}`,
    ...(end ? [`DTEND:${utc(end)}`] : []),
    ...textLine('SUMMARY', title),
    ...textLine('DESCRIPTION', description),
    ...textLine('LOCATION', location),
    ...(remindMinutesBefore ? alarm(title, remindMinutesBefore) : []),
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//xdr-site//EN', ...entries, 'END:VCALENDAR']
    .map((line) => `${folded(line)}\r\n`)
    .join('');
}
