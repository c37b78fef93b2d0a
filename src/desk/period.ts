import { z } from 'zod';
import { addDays, isTimeZone, startOfDay } from '../lib/time-zones';

const zone = z.string().max(64).refine(isTimeZone, 'there is no such time zone');
export const day = z.iso.date('write the date as YYYY-MM-DD').refine((date) => date < '9999', 'that is too far ahead');

/** Normalised to the format of stored times, because the database compares them as text. */
const timestamp = z.iso.datetime().transform((text) => new Date(text).toISOString());

/** A period is given as times, or as days in `zone`, which defaults to the company's. */
export const period = z.object({
  since: timestamp.optional(),
  before: timestamp.optional(),
  from: day.optional(),
  to: day.optional(),
  zone: zone.optional(),
});

/** The period as a start time, which is inclusive, and an end time, which is not. */
export function timesOf(input: z.infer<typeof period>, companyZone: string): { since?: string; before?: string } {
  const { since, before, from, to, zone = companyZone } = input;
  return { since: from ? startOfDay(from, zone) : since, before: to ? startOfDay(addDays(to, 1), zone) : before };
}
