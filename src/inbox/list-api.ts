import { contentType } from 'mime-types';
import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { fileContent, shortText } from '../desk/inputs';
import { cursors, pageAt, pageOf } from '../desk/paging';
import { download, get } from '../desk/procedure';
import { readsAnyKind, rightsOf } from '../desk/roles';
import { exportFormats, exportLeads } from '../leads/export';
import { siteLabels } from '../leads/labels';
import { withColleagueCounts } from '../leads/queries/colleagues';
import { countLeads, countRetrying, countWithoutRepeats } from '../leads/queries/count';
import { type LeadFilter, overdueLeads } from '../leads/queries/filter';
import { listInboxLeads } from '../leads/queries/read';
import { today } from '../lib/time-zones';
import { counted } from '../lib/wording';
import type { InboxLead, LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import { recordEvent } from '../team/queries/audit';
import { isAway, listUsers } from '../team/queries/users';
import { countLimit } from './limits';
import { lead, time } from './schemas';
import { countedViews, filterOf, type LeadView, leadViews, listFilters, mayOpen, viewFilter, visibleTo } from './views';

async function countView(db: Db, view: LeadView, filter: LeadFilter): Promise<number> {
  // One reply answers a lead and its repeats, but each held or stuck lead needs an action of its own.
  if (view !== 'held' && view !== 'attention') return countWithoutRepeats(db, { ...filter, waiting: true }, countLimit);
  // The full count gathers every overdue lead first, and a team that marks none has very many.
  const overdue =
    view === 'attention' ? await countLeads(db, { kinds: filter.kinds, ...overdueLeads() }, countLimit) : 0;
  return overdue === countLimit ? overdue : countLeads(db, filter, countLimit);
}

const exportInput = listFilters.extend({ format: z.enum(exportFormats) });

async function exportFile(
  context: RequestContext,
  input: z.infer<typeof exportInput>,
  kinds: LeadKind[],
  name: string,
) {
  const { store, site, settings, actor, reply } = context;
  const { view, format, zone = settings.timeZone } = input;
  const filter = { ...(await filterOf(context, input)), kinds };
  const detail = `${counted(await countLeads(store.db, filter), 'lead')} from ${view}, as ${format}`;
  await recordEvent(store.db, actor, 'leads-exported', { detail });
  const withWork = kinds.every((kind) => actor.works.includes(kind));
  const file = exportLeads(store.db, filter, format, { labels: siteLabels(site.shared()), zone, withWork });
  return download(reply, `${name}-${today(zone)}.${format}`, file, contentType(format) || undefined);
}

export const listApi = {
  summary: get('/summary', 'signed-in', { summary: 'The count of each view, and the destinations that are failing' })
    .output(
      z.object({
        waiting: z.partialRecord(z.enum(leadViews), z.number()).describe(`Counts stop at ${countLimit}`),
        retrying: z.array(z.object({ destination: z.string(), count: z.number(), since: time })),
        empty: z.boolean(),
        hasRegistrations: z.boolean(),
        siteUrl: z.string(),
      }),
    )
    .handler(
      async ({
        context: {
          store: { db },
          actor,
          viewUrl,
        },
      }) => {
        const waiting: Partial<Record<LeadView, number>> = {};
        for (const view of countedViews.filter((view) => mayOpen(actor, view) && (view !== 'mine' || actor.id)))
          waiting[view] = await countView(db, view, viewFilter(actor, view));
        const empty = (await countLeads(db, visibleTo(actor), 1)) === 0;
        const hasRegistrations =
          mayOpen(actor, 'registrations') && (await countLeads(db, viewFilter(actor, 'registrations'), 1)) > 0;
        return { waiting, retrying: await countRetrying(db, actor.works), empty, hasRegistrations, siteUrl: viewUrl() };
      },
    ),

  list: get('/leads', readsAnyKind, { summary: '25 leads of a view, newest first' })
    .input(listFilters.extend(cursors.shape))
    .output(pageOf(lead))
    .handler(async ({ context, input }) => {
      const filter = await filterOf(context, input);
      // A released lead is sorted by the time of its release, or it would appear far down the list and be missed.
      const byRelease = Boolean(filter.kind) || input.view === 'mine';
      const page = await pageAt<InboxLead>(
        input,
        ({ receivedAt, releasedAt, id }) => [(byRelease && releasedAt) || receivedAt, id],
        ({ key, ...paging }) => {
          const [receivedAt = '', id = ''] = key ?? [];
          return listInboxLeads(context.store.db, filter, { ...paging, byRelease, after: key && { receivedAt, id } });
        },
      );
      return { ...page, rows: await withColleagueCounts(context.store.db, page.rows, visibleTo(context.actor)) };
    }),

  /** Separate from `list`, so that the rows need not wait for a count that grows with the store. */
  total: get('/leads/total', readsAnyKind, { summary: 'How many leads match' })
    .input(listFilters)
    .output(z.object({ total: z.number() }))
    .handler(async ({ context, input }) => ({
      total: await countLeads(context.store.db, await filterOf(context, input)),
    })),

  export: get('/export', 'work', { summary: 'Every lead that matches, as a file' })
    .input(exportInput)
    .output(fileContent)
    .handler(({ context, input }) => exportFile(context, input, context.actor.works, 'leads')),

  /** A marketer works no leads, but may take away the registrants of one event. */
  exportRegistrants: get('/export/registrants', 'registrations')
    .input(exportInput.omit({ view: true }).extend({ event: shortText.pipe(z.string().min(1)) }))
    .handler(({ context, input }) =>
      exportFile(context, { ...input, view: 'registrations' }, ['registration'], 'registrants'),
    ),

  /** The people to whom the caller could assign a lead. */
  colleagues: get('/colleagues', 'work').handler(async ({ context: { store, actor } }) => {
    const team = (await listUsers(store.db)).map((user) => ({
      id: user.id,
      name: user.name,
      works: rightsOf(user.roles).works,
      away: isAway(user),
    }));
    return team.filter(({ works }) => works.some((kind) => actor.works.includes(kind)));
  }),
};
