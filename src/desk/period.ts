import { z } from 'zod';
import { addDays, isTimeZone, startOfDay } from '../lib/time-zones';

const zone = z.string().max(64).refine(isTimeZone, 'there is no such time zone');
export const day = z.iso.date('write the date as YYYY-MM-DD').refine((date) => date < '9999', 'that is too far ahead');

/** Spelt as the store spells its times, since they are compared as text. */
const moment = z.iso.datetime().transform((text) => new Date(text).toISOString());

const period = z.object({
  since: moment.optional(),
  before: moment.optional(),
  from: day.optional(),
  to: day.optional(),
});

/** The company's time zone, unless a program names another. */
export const zoneIn = (query: unknown, companyZone: string) =>
  z.object({ zone: zone.default(companyZone) }).parse(query).zone;

/** The moments that a query names, either as such or as days on the calendar of its time zone. */
export function periodIn(query: unknown, companyZone: string): { since?: string; before?: string } {
  const { since, before, from, to } = period.parse(query);
  const zone = zoneIn(query, companyZone);
  return { since: from ? startOfDay(from, zone) : since, before: to ? startOfDay(addDays(to, 1), zone) : before };
}
