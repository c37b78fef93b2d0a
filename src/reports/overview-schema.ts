import { z } from 'zod';

export const tableRows = 50;

const count = z.number();
const share = z.number().nullable();
const tally = z.object({ key: z.string(), views: count, leads: count, qualified: count, won: count });
const tallies = z.array(tally);

const form = z.object({
  key: z.string(),
  name: z.string(),
  opens: count.nullable().describe('Null for a period before `countedSince`, and for one campaign'),
  sent: count,
  sentEarlier: count.describe('How many of `sent` came before `countedSince`. The rate leaves them out'),
  rate: share.describe('Sent divided by opens, from 0 to 1. Null if there are no opens, or fewer than were sent'),
});

const answers = z.object({
  answered: count,
  waiting: count,
  medianMinutes: count.nullable().describe('Of the answered leads'),
  withinHour: share.describe('From 0 to 1. A lead that is waiting counts, as a miss, once its hour is over'),
  withinDay: share,
});

export const report = z.object({
  days: tallies,
  campaigns: tallies,
  sources: tallies,
  sourceGroups: z
    .array(tally.extend({ sources: tallies }))
    .describe('The same sources, with those of a kind added up under a name such as Google'),
  pages: tallies.describe('By the page on which the form was sent'),
  landingPages: tallies.describe('By the first page of the visit. Here `views` are the visits that began there'),
  forms: z.array(form),
  rows: z
    .object({ campaigns: count, sources: count, sourceGroups: count, pages: count, landingPages: count, forms: count })
    .describe(`How many rows each table has in all. The reply holds the first ${tableRows}`),
  countedSince: z.string().nullable().describe('When visits and opens were first counted'),
  leadsBeforeCounting: count.describe('How many of the leads came before then'),
  answers: answers.describe('How fast sales leads were answered'),
  owners: z
    .array(answers.extend({ key: z.string(), name: z.string() }))
    .optional()
    .describe('The same by owner, only for someone who may read sales leads'),
  registrations: count,
  spam: count,
  zone: z.string().describe('TIME_ZONE. Page views are stored by their day in it, so the report can have no other'),
});
