export const minute = 60_000;
export const hour = 60 * minute;

/** The zone in which the visitor enters times. */
export type Zone = 'ist' | 'utc' | 'device';

const offsets = { ist: 5.5 * hour, utc: 0 };

/** Parses a `datetime-local` value. Returns undefined for a year that is still being typed, such as 0202. */
export function readTime(typed: string, zone: Zone): number | undefined {
  if (!/^20\d\d-/.test(typed)) return;
  return zone === 'device' ? Date.parse(typed) : Date.parse(`${typed}Z`) - offsets[zone];
}

export function toInputValue(time: number, zone: Zone): string {
  const offset = zone === 'device' ? -new Date(time).getTimezoneOffset() * minute : offsets[zone];
  return new Date(time + offset).toISOString().slice(0, 16);
}

export const midnightInIndia = (day: string) => Date.parse(day) - offsets.ist;

/** Date formatters. They join the parts themselves, because Node and browsers punctuate a full date differently. */
export function formatsIn(lang: string) {
  const format = (options: Intl.DateTimeFormatOptions, ...order: Intl.DateTimeFormatPartTypes[]) => {
    const formatter = new Intl.DateTimeFormat(lang, { ...options, timeZone: 'Asia/Kolkata' });
    return (time: number) => {
      const parts = formatter.formatToParts(time);
      return order.map((type) => parts.find((part) => part.type === type)?.value).join(' ');
    };
  };
  const date = { day: 'numeric', month: 'long', year: 'numeric' } as const;
  return {
    clock: (time: number) => toInputValue(time, 'ist').slice(11),
    day: format({ ...date, weekday: 'short' }, 'weekday', 'day', 'month', 'year'),
    date: format(date, 'day', 'month', 'year'),
    month: format(date, 'month', 'year'),
  };
}
