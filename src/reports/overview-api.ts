import { contentType } from 'mime-types';
import { z } from 'zod';
import { fileContent, shortText } from '../desk/inputs';
import { day } from '../desk/period';
import { download, get, httpError } from '../desk/procedure';
import { campaignKey } from '../leads/campaign-keys';
import { addDays, daysBetween, today } from '../lib/time-zones';
import { recordEvent } from '../team/queries/audit';
import { exportOverview } from './export';
import { type OverviewScope, overviewOf, type Tally } from './overview';
import { reportedKinds } from './queries/totals';

const mostYears = 10;
const mostDays = mostYears * 366;
const tableRows = 50;

const scope = z.object({
  days: z.coerce.number().int().min(1).max(mostDays).default(30),
  from: day.optional(),
  to: day.optional(),
  kind: z.enum(reportedKinds).optional(),
  campaign: shortText.optional(),
});

function scopeOf(input: z.infer<typeof scope>, zone: string): OverviewScope {
  const { days, kind, campaign, to = today(zone), from = addDays(to, 1 - days) } = input;
  if (from > to) throw httpError(400, 'The first day is after the last.');
  if (daysBetween(from, to) >= mostDays) throw httpError(400, `Choose at most ${mostYears} years.`);
  return { from, to, zone, kind, campaign };
}

const tallies = z.array(
  z.object({ key: z.string(), views: z.number(), leads: z.number(), qualified: z.number(), won: z.number() }),
);

const report = z.object({
  days: tallies,
  campaigns: tallies,
  sources: tallies,
  pages: tallies,
  rows: z
    .object({ campaigns: z.number(), sources: z.number(), pages: z.number() })
    .describe(`How many rows each table has in all. The reply holds the first ${tableRows}`),
  registrations: z.number(),
  spam: z.number(),
  zone: z.string().describe('TIME_ZONE. Page views are stored by their day in it, so the report can have no other'),
});

export const overviewApi = {
  get: get('/overview', 'reports', { summary: 'Views, leads and wins by day, campaign, source and page' })
    .input(scope.extend({ text: shortText.optional() }))
    .output(report)
    .handler(async ({ context: { store, settings }, input }) => {
      const query = campaignKey(input.text);
      const overview = await overviewOf(store.db, scopeOf(input, settings.timeZone));
      const matching = (rows: Tally[]) => rows.filter(({ key }) => campaignKey(key).includes(query));
      const [campaigns, sources, pages] = [
        matching(overview.campaigns),
        matching(overview.sources),
        matching(overview.pages),
      ];
      return {
        ...overview,
        campaigns: campaigns.slice(0, tableRows),
        sources: sources.slice(0, tableRows),
        pages: pages.slice(0, tableRows),
        rows: { campaigns: campaigns.length, sources: sources.length, pages: pages.length },
        zone: settings.timeZone,
      };
    }),

  export: get('/overview/export', 'reports', { summary: 'The whole report, as a file' })
    .input(scope.extend({ format: z.enum(['csv', 'xlsx']) }))
    .output(fileContent)
    .handler(async ({ context: { store, settings, actor, reply }, input }) => {
      const { format } = input;
      const scope = scopeOf(input, settings.timeZone);
      const file = exportOverview(await overviewOf(store.db, scope), format);
      await recordEvent(store.db, actor, 'report-exported', { detail: `${scope.from} to ${scope.to}, as ${format}` });
      return download(reply, `report-${scope.from}-to-${scope.to}.${format}`, file, contentType(format) || undefined);
    }),
};
