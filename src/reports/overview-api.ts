import type { FastifyInstance } from 'fastify';
import { contentType } from 'mime-types';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import type { Report } from '../desk/contract';
import { asFile, httpError, shortText } from '../desk/inputs';
import { day } from '../desk/period';
import { campaignKey } from '../leads/campaign-keys';
import { addDays, daysBetween, today } from '../lib/time-zones';
import { needs } from '../team/access';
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

function scopeIn(query: unknown, zone: string): OverviewScope {
  const { days, to = today(zone), from = addDays(to, 1 - days), ...rest } = scope.parse(query);
  if (from > to) throw httpError(400, 'The first day is after the last.');
  if (daysBetween(from, to) >= mostDays) throw httpError(400, `Choose at most ${mostYears} years.`);
  return { from, to, zone, ...rest };
}

export function overviewRoutes(app: FastifyInstance, { store: { db }, settings }: DeskContext): void {
  app.get('/api/overview', needs('reports'), async ({ query }): Promise<Report> => {
    const sought = campaignKey(z.object({ text: shortText.optional() }).parse(query).text);
    const overview = await overviewOf(db, scopeIn(query, settings.timeZone));
    const matching = (rows: Tally[]) => rows.filter(({ key }) => campaignKey(key).includes(sought));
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
  });

  app.get('/api/overview/export', needs('reports'), async ({ actor, query }, reply) => {
    const { format } = z.object({ format: z.enum(['csv', 'xlsx']) }).parse(query);
    const asked = scopeIn(query, settings.timeZone);
    const file = exportOverview(await overviewOf(db, asked), format);
    await recordEvent(db, actor, 'report-exported', { detail: `${asked.from} to ${asked.to}, as ${format}` });
    return asFile(reply, `report-${asked.from}-to-${asked.to}.${format}`, contentType(format) || undefined).send(file);
  });
}
