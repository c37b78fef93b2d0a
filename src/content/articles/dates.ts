import { z } from 'zod';
import { indiaOffset } from '../../lib/time-zones';

const written =
  /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? *(?:IST|(Z|UTC)|([+-]\d\d):?(\d\d))?)?$/i;

/** Converts a date with a time to ISO 8601, in India's zone unless another is written. A date alone is unchanged. */
function inStandardForm(value: string): string {
  const [, day, hour, minute, second = '00', utc, zoneHour, zoneMinute] = value.match(written) ?? [];
  if (!hour) return value;
  const zone = utc ? 'Z' : zoneHour ? `${zoneHour}:${zoneMinute}` : indiaOffset;
  return `${day}T${hour.padStart(2, '0')}:${minute}:${second}${zone}`;
}

const advice = 'must be a date written as year-month-day, such as 2025-08-22, or with a time, such as 2025-08-22 14:30';
const standard = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

export const moment = (title: string, help?: string) =>
  z
    .string({ error: ({ input }) => (input == null ? 'is missing' : advice) })
    .trim()
    .overwrite(inStandardForm)
    .refine((value) => standard.safeParse(value).success, advice)
    .meta({ title, control: 'date', description: help });

/** A day alone begins at midnight in India. */
export const withTime = (value: string) => (value.includes('T') ? value : `${value}T00:00:00${indiaOffset}`);

export const timeOf = (value: string) => Date.parse(withTime(value));

export const dayOf = (value: string) => value.slice(0, 10);
