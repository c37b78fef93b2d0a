import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { fileContent, shortText } from '../desk/inputs';
import { cursors, pageAt, pageOf } from '../desk/paging';
import { period, timesOf } from '../desk/period';
import { download, get, httpError, post } from '../desk/procedure';
import { findForm } from '../forms/form';
import { inChunks } from '../lib/chunks';
import { today } from '../lib/time-zones';
import { counted } from '../lib/wording';
import { subscriberStates } from '../store/mail-schema';
import { recordEvent } from '../team/queries/audit';
import { subscriberRecords, subscribersAsCsv } from './export';
import { unknownFilter } from './lists';
import {
  countSubscribers,
  eachSubscriber,
  listSubscribers,
  type SubscriberFilter,
  withoutToken,
} from './queries/subscribers';
import { type Subscription, subscription } from './schemas';
import { unsubscribe } from './unsubscribe';

const filters = period.extend({
  form: shortText.optional(),
  list: shortText.optional(),
  state: z.enum(subscriberStates).optional(),
  text: shortText.optional(),
});

async function checkList({ site, store }: RequestContext, list: string | undefined) {
  const message = await unknownFilter(store.db, site.shared().lists, list || undefined);
  if (message) throw httpError(400, message);
}

async function filterOf(context: RequestContext, input: z.infer<typeof filters>): Promise<SubscriberFilter> {
  const { site, settings } = context;
  const { list, state, text } = input;
  await checkList(context, list);
  const form = findForm(site.shared().forms, input.form);
  if (input.form !== undefined && !form) throw httpError(400, 'form: there is no such form');
  return { state, text, ...timesOf(input, settings.timeZone), list: list ?? form?.list };
}

export const subscribersApi = {
  list: get('/subscribers', 'subscribers', { summary: '25 subscriptions, newest first' })
    .input(filters.extend(cursors.shape))
    .output(pageOf(subscription))
    .handler(({ context, input }) =>
      pageAt<Subscription>(
        input,
        ({ subscribedAt, email, list }) => [subscribedAt, email, list],
        async ({ key, ...paging }) => {
          const [subscribedAt = '', email = '', list = ''] = key ?? [];
          const after = key && { subscribedAt, email, list };
          const filter = await filterOf(context, input);
          return (await listSubscribers(context.store.db, filter, { ...paging, after })).map(withoutToken);
        },
      ),
    ),

  total: get('/subscribers/total', 'subscribers', { summary: 'How many subscriptions match' })
    .input(filters)
    .output(z.object({ total: z.number() }))
    .handler(async ({ context, input }) => ({
      total: await countSubscribers(context.store.db, await filterOf(context, input)),
    })),

  export: get('/subscribers/export', 'subscribers', { summary: 'Every subscription that matches, as CSV' })
    .input(filters)
    .output(fileContent)
    .handler(async ({ context, input }) => {
      const {
        store: { db },
        settings,
        actor,
        reply,
        siteUrl,
      } = context;
      const { zone = settings.timeZone } = input;
      const filter = await filterOf(context, input);
      const detail = `${counted(await countSubscribers(db, filter), 'subscription')}, as csv`;
      await recordEvent(db, actor, 'subscribers-exported', { detail });
      const text = subscribersAsCsv(subscriberRecords(eachSubscriber(db, filter), siteUrl()), zone);
      return download(reply, `subscribers-${today(zone)}.csv`, inChunks(text), 'text/csv; charset=utf-8');
    }),

  unsubscribe: post('/subscribers/unsubscribe', 'subscribers', {
    summary: 'Takes an address off one list, or off all',
    changes: ['/subscribers', '/subscribers/total'],
  })
    .input(z.object({ email: shortText, list: shortText.optional() }))
    .output(z.object({ lists: z.array(z.string()) }))
    .handler(async ({ context, input }) => {
      await checkList(context, input.list);
      const lists = await unsubscribe(context.store.db, context.actor, input.email, input.list);
      if (lists.length === 0) throw httpError(409, 'That address has already left the list.');
      return { lists };
    }),
};
