import type { FastifyInstance } from 'fastify';
import { contentType } from 'mime-types';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { type Colleague, countedViews, countLimit, type Summary } from '../desk/contract';
import { asFile } from '../desk/inputs';
import { cursors, pageAt } from '../desk/paging';
import { zoneIn } from '../desk/period';
import { readsAnyKind, rightsOf } from '../desk/roles';
import { exportFormats, exportLeads } from '../leads/export';
import { siteLabels } from '../leads/labels';
import { countLeads, countRetrying, countWithoutRepeats } from '../leads/queries/count';
import { listInboxLeads } from '../leads/queries/read';
import { today } from '../lib/time-zones';
import { counted } from '../lib/wording';
import type { InboxLead } from '../store/records';
import { needs } from '../team/access';
import { recordEvent } from '../team/queries/audit';
import { listUsers } from '../team/queries/users';
import { leadsAsked, mayOpen, viewFilter, visibleTo } from './views';

export function inboxRoutes(app: FastifyInstance, context: DeskContext): void {
  const { store, site, siteUrl, settings } = context;
  const { db } = store;

  app.get('/api/summary', needs('signed-in'), async ({ actor }): Promise<Summary> => {
    const waiting: Summary['waiting'] = {};
    for (const view of countedViews.filter((view) => mayOpen(actor, view) && (view !== 'mine' || actor.id))) {
      // Each held or troubled lead needs its own action, but one answer serves a lead and its repeats.
      const awaited = view !== 'held' && view !== 'attention';
      const count = awaited ? countWithoutRepeats : countLeads;
      waiting[view] = await count(db, { ...viewFilter(actor, view), awaited }, countLimit);
    }
    const empty = (await countLeads(db, visibleTo(actor), 1)) === 0;
    const hasRegistrations =
      mayOpen(actor, 'registrations') && (await countLeads(db, viewFilter(actor, 'registrations'), 1)) > 0;
    return { waiting, retrying: await countRetrying(db, actor.works), empty, hasRegistrations, siteUrl: siteUrl() };
  });

  app.get('/api/leads', needs(readsAnyKind), async ({ actor, query }) => {
    const { view, filter } = await leadsAsked(context, actor, query);
    // A released lead is listed from the time of its release, or nobody would see it.
    const byRelease = Boolean(filter.kind) || view === 'mine';
    return pageAt<InboxLead>(
      cursors.parse(query),
      ({ receivedAt, releasedAt, id }) => [(byRelease && releasedAt) || receivedAt, id],
      ({ key, ...paging }) => {
        const [receivedAt = '', id = ''] = key ?? [];
        return listInboxLeads(db, filter, { ...paging, byRelease, after: key && { receivedAt, id } });
      },
    );
  });

  // A route of its own, so that the list need not wait for a count that grows with the store.
  app.get('/api/leads/total', needs(readsAnyKind), async ({ actor, query }) => ({
    total: await countLeads(db, (await leadsAsked(context, actor, query)).filter),
  }));

  app.get('/api/export', needs('work'), async ({ actor, query }, reply) => {
    const { format } = z.object({ format: z.enum(exportFormats) }).parse(query);
    const zone = zoneIn(query, settings.timeZone);
    const { view, filter: shown } = await leadsAsked(context, actor, query);
    const filter = { ...shown, kinds: actor.works };
    const detail = `${counted(await countLeads(db, filter), 'lead')} from ${view}, as ${format}`;
    await recordEvent(db, actor, 'leads-exported', { detail });
    const name = `leads-${today(zone)}.${format}`;
    return asFile(reply, name, contentType(format) || undefined).send(
      exportLeads(db, filter, format, { labels: siteLabels(site.shared()), zone, withWork: true }),
    );
  });

  app.get('/api/colleagues', needs('work'), async ({ actor }): Promise<Colleague[]> => {
    const team = (await listUsers(db)).map(({ id, name, roles }) => ({ id, name, works: rightsOf(roles).works }));
    return team.filter(({ works }) => works.some((kind) => actor.works.includes(kind)));
  });
}
