import { contentType } from 'mime-types';
import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { fileContent, shortText } from '../desk/inputs';
import { day } from '../desk/period';
import { download, get, httpError } from '../desk/procedure';
import { allows } from '../desk/roles';
import { campaignKey } from '../leads/campaign-keys';
import { siteLabels } from '../leads/labels';
import { addDays, daysBetween, today } from '../lib/time-zones';
import { recordEvent } from '../team/queries/audit';
import { exportOverview } from './export';
import { type OverviewScope, overviewOf } from './overview';
import { report, tableRows } from './overview-schema';
import { reportedKinds } from './queries/lead-facts';

const mostYears = 10;
const mostDays = mostYears * 366;

const scope = z.object({
  days: z.coerce.number().int().min(1).max(mostDays).default(30),
  from: day.optional(),
  to: day.optional(),
  kind: z.enum(reportedKinds).optional(),
  campaign: shortText.optional(),
});

function scopeOf(input: z.infer<typeof scope>, { settings: { timeZone: zone }, actor }: RequestContext): OverviewScope {
  const { days, kind, campaign, to = today(zone), from = addDays(to, 1 - days) } = input;
  if (from > to) throw httpError(400, 'The first day is after the last.');
  if (daysBetween(from, to) >= mostDays) throw httpError(400, `Choose at most ${mostYears} years.`);
  // Who answered how fast is no more than the leads themselves show, so it is for those who may read them.
  return { from, to, zone, kind, campaign, withOwners: allows('leads', actor) };
}

export const overviewApi = {
  get: get('/overview', 'reports', { summary: 'What brought leads and wins, and how fast leads were answered' })
    .input(scope.extend({ text: shortText.optional() }))
    .output(report)
    .handler(async ({ context, input }) => {
      const { store, site, settings } = context;
      const overview = await overviewOf(store.db, scopeOf(input, context));
      const query = campaignKey(input.text);
      const matches = ({ key }: { key: string }) => !query || campaignKey(key).includes(query);
      const campaigns = overview.campaigns.filter(matches);
      const sources = overview.sources.filter(matches);
      const groups = overview.sourceGroups.filter((group) => matches(group) || group.sources.some(matches));
      const pages = overview.pages.filter(matches);
      const landingPages = overview.landingPages.filter(matches);
      const labels = siteLabels(site.shared()).forms;
      const forms = overview.forms
        .map((form) => ({ ...form, name: labels.find(({ id }) => id === form.key)?.label ?? form.key }))
        .filter((form) => matches(form) || matches({ key: form.name }));
      const first = <Row>(rows: Row[]) => rows.slice(0, tableRows);
      return {
        ...overview,
        campaigns: first(campaigns),
        sources: first(sources),
        sourceGroups: first(groups).map((group) => ({
          ...group,
          sources: first(matches(group) ? group.sources : group.sources.filter(matches)),
        })),
        pages: first(pages),
        landingPages: first(landingPages),
        forms: first(forms),
        rows: {
          campaigns: campaigns.length,
          sources: sources.length,
          sourceGroups: groups.length,
          pages: pages.length,
          landingPages: landingPages.length,
          forms: forms.length,
        },
        zone: settings.timeZone,
      };
    }),

  export: get('/overview/export', 'reports', { summary: 'The whole report, as a file' })
    .input(scope.extend({ format: z.enum(['csv', 'xlsx']) }))
    .output(fileContent)
    .handler(async ({ context, input }) => {
      const { store, actor, reply } = context;
      const { format } = input;
      const scope = scopeOf(input, context);
      const file = exportOverview(await overviewOf(store.db, scope), format);
      await recordEvent(store.db, actor, 'report-exported', { detail: `${scope.from} to ${scope.to}, as ${format}` });
      return download(reply, `report-${scope.from}-to-${scope.to}.${format}`, file, contentType(format) || undefined);
    }),
};
