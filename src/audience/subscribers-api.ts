import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import type { Subscription } from '../desk/contract';
import { asFile, httpError, shortText } from '../desk/inputs';
import { cursors, pageAt } from '../desk/paging';
import { periodIn, zoneIn } from '../desk/period';
import { findForm } from '../forms/form';
import { inChunks } from '../lib/chunks';
import { today } from '../lib/time-zones';
import { counted } from '../lib/wording';
import { type ListId, subscriberStates } from '../store/mail-schema';
import { needs } from '../team/access';
import { recordEvent } from '../team/queries/audit';
import { subscriberRecords, subscribersAsCsv } from './export';
import {
  countSubscribers,
  eachSubscriber,
  listSubscribers,
  type SubscriberFilter,
  withoutToken,
} from './queries/subscribers';
import { unsubscribe } from './unsubscribe';

const filters = z.object({
  form: shortText.optional(),
  list: shortText.optional(),
  state: z.enum(subscriberStates).optional(),
  text: shortText.optional(),
});

export function subscriberRoutes(app: FastifyInstance, { store: { db }, site, siteUrl, settings }: DeskContext): void {
  function filterIn(query: unknown): SubscriberFilter {
    const { form: id, list, ...rest } = filters.parse(query);
    const form = findForm(site.shared().forms, id);
    if (id !== undefined && !form) throw httpError(400, 'form: there is no such form');
    return { ...rest, ...periodIn(query, settings.timeZone), list: (list as ListId | undefined) ?? form?.list };
  }

  app.get('/api/subscribers', needs('subscribers'), ({ query }) =>
    pageAt<Subscription>(
      cursors.parse(query),
      ({ subscribedAt, email, list }) => [subscribedAt, email, list],
      async ({ key, ...paging }) => {
        const [subscribedAt = '', email = '', list = ''] = key ?? [];
        const after = key && { subscribedAt, email, list: list as ListId };
        return (await listSubscribers(db, filterIn(query), { ...paging, after })).map(withoutToken);
      },
    ),
  );

  app.get('/api/subscribers/total', needs('subscribers'), async ({ query }) => ({
    total: await countSubscribers(db, filterIn(query)),
  }));

  app.get('/api/subscribers/export', needs('subscribers'), async ({ actor, query }, reply) => {
    const zone = zoneIn(query, settings.timeZone);
    const filter = filterIn(query);
    const detail = `${counted(await countSubscribers(db, filter), 'subscription')}, as csv`;
    await recordEvent(db, actor, 'subscribers-exported', { detail });
    const text = subscribersAsCsv(subscriberRecords(eachSubscriber(db, filter), siteUrl()), zone);
    const name = `subscribers-${today(zone)}.csv`;
    return asFile(reply, name, 'text/csv; charset=utf-8').send(Readable.from(inChunks(text)));
  });

  app.post('/api/subscribers/unsubscribe', needs('subscribers'), async ({ actor, body }) => {
    const { email, list } = z.object({ email: shortText, list: shortText.optional() }).parse(body);
    const lists = await unsubscribe(db, actor, email, list);
    if (lists.length === 0) throw httpError(409, 'That address has already left the list.');
    return { lists };
  });
}
