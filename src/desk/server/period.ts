import { z } from 'zod';
import { addDays, isTimeZone, startOfDay } from '../../time/zones';

export const zone = z.string().max(64).refine(isTimeZone, 'there is no such time zone');
export const day = z.iso.date('write the date as YYYY-MM-DD').refine((date) => date < '9999', 'that is too far ahead');

/** Spelt as the store spells its times, since they are compared as text. */
const moment = z.iso.datetime().transform((text) => new Date(text).toISOString());

const period = z.object({
  since: moment.optional(),
  before: moment.optional(),
  from: day.optional(),
  to: day.optional(),
  zone: zone.default('UTC'),
});

/** The moments that a query names, either as such or as days on the calendar of a time zone. */
export function periodIn(query: unknown): { since?: string; before?: string } {
  const { since, before, from, to, zone } = period.parse(query);
  return { since: from ? startOfDay(from, zone) : since, before: to ? startOfDay(addDays(to, 1), zone) : before };
}
