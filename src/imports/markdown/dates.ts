import { isoTimesIn, offsetsIn } from '../../lib/time-zones';

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const days = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<month>[a-z]{3})[a-z]*[.,]?[ -](?<year>\d{4})/,
  /^(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>\d{4})/,
];
const clock = /^[t, ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm)? ?(z|utc|gmt)? ?(?:([+-]\d\d):?(\d\d)?)?/;

const two = (number: number | string) => `${number}`.padStart(2, '0');

/**
 * Reads a date as a day, or as ISO 8601 with an offset. A time without an offset is in `zone`. 01/02/2024 is read only if
 * the program is known to put the month first.
 */
export function readDate(written: string, zone: string, monthFirst = false): string | undefined {
  const text = written.toLowerCase().replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '');
  const found = days.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!found?.groups) return;
  let { year, month = '', day = '', first, second } = found.groups;
  if (first && second) {
    if (!monthFirst && +first <= 12 && +second <= 12 && +first !== +second) return;
    [month, day] = +first > 12 ? [second, first] : [first, second];
  }
  const date = `${year}-${two(months.indexOf(month) + 1 || month)}-${two(day)}`;
  // Year 1 is how Hugo writes "no date".
  if (date < '1000' || !new Date(date).toJSON()?.startsWith(date)) return;

  const [, hour, minute, seconds = '00', half, utc, zoneHour, zoneMinute = '00'] =
    clock.exec(text.slice(found[0].length)) ?? [];
  if (!hour) return date;
  const local = `${date}T${two(half ? (+hour % 12) + (half === 'pm' ? 12 : 0) : hour)}:${minute}:${seconds}`;
  const stated = zoneHour ? `${zoneHour}:${zoneMinute}` : utc && 'Z';
  const time = Date.parse(local + (stated ?? 'Z'));
  if (Number.isNaN(time)) return date;
  return stated ? local + stated : isoTimesIn(zone)(new Date(time - offsetsIn(zone)(time))).replace('.000', '');
}

/** `2024-03-05-patch-now` gives its date and `patch-now`. */
export function splitDatedName(name: string): { day?: string; rest: string } {
  const [, written = '', rest = name] = /^(\d{4}-\d\d?-\d\d?)[-_ ](.+)/.exec(name) ?? [];
  const day = readDate(written, 'UTC');
  return day ? { day, rest } : { rest: name };
}

/** The parts of a day, by the names that Hugo's and Jekyll's permalinks give them. */
export function dateTokens(date?: string): Record<string, string> {
  if (!date) return {};
  const [year = '', month = '', day = '', hour = '00', minute = '00', second = '00'] = date.split(/\D/);
  const time = Date.parse(date.slice(0, 10));
  const named = (options: Intl.DateTimeFormatOptions) =>
    new Date(time).toLocaleString('en', { ...options, timeZone: 'UTC' });
  const yearDay = `${(time - Date.parse(`${year}-01-01`)) / 86_400_000 + 1}`;
  const monthName = named({ month: 'long' });
  return {
    ...{ year, month, day, hour, minute, second },
    ...{ '2006': year, '06': year.slice(2), '01': month, '02': day, yearday: yearDay, monthname: monthName },
    ...{ short_year: year.slice(2), i_month: `${+month}`, i_day: `${+day}`, y_day: yearDay.padStart(3, '0') },
    ...{ long_month: monthName, short_month: monthName.slice(0, 3) },
  };
}
