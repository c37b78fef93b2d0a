import { z } from 'zod';
import type { Context } from '../app/context';
import { byId } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { descriptors } from './destinations';
import { countEarlierLeads, periods, sendEarlierLeads } from './earlier-leads';
import { destinationStates } from './states';
import { outcomeLabels, sendTest, testLead } from './test-lead';

const time = z.iso.datetime();

const state = z.object({
  name: z.string(),
  label: z.string(),
  status: z.enum(['ok', 'failing', 'paused', 'not-configured']),
  pause: z.object({ cause: z.enum(['account', 'gone', 'rate']), since: time, until: time.nullable() }).nullable(),
  problem: z.string().optional().describe('Why this server cannot send to it, such as a missing key'),
  pending: z.number(),
  retrying: z.number(),
  failed: z.number(),
  unconfirmed: z.number(),
  oldestPendingAt: time.nullable(),
  lastDeliveredAt: time.nullable(),
  lastError: z.object({ leadId: z.string(), text: z.string(), at: time }).nullable(),
  forms: z.array(z.string()).optional().describe('The form ids and kinds that it takes. Absent if it takes them all'),
  takesTest: z.boolean(),
});

async function destinationNamed({ connections }: Context, name: string) {
  await connections.refresh();
  const destination = connections.destinations().find((each) => each.name === name);
  if (!destination) throw httpError(404, 'That destination is not set up.');
  return destination;
}

export const destinationsApi = {
  list: get('/destinations', 'destinations', { summary: 'The state of each destination' })
    .output(
      z.object({ states: z.array(state), unused: z.array(z.object({ label: z.string(), turnedOnBy: z.string() })) }),
    )
    .handler(async ({ context: { store, connections } }) => {
      await connections.refresh();
      const destinations = connections.destinations();
      const configured = (wanted: string) => destinations.find(({ name }) => name === wanted);
      const states = await destinationStates(store.db, destinations);
      return {
        states: states.map((state) => {
          const destination = configured(state.name);
          return { ...state, forms: destination?.forms, takesTest: Boolean(destination) };
        }),
        unused: descriptors
          .filter(({ name }) => !configured(name))
          .map(({ label, turnedOnBy }) => ({ label, turnedOnBy })),
      };
    }),

  test: post('/destinations/{id}/test', 'destinations', {
    summary: 'Sends a test lead',
    changes: ['/destinations', '/connections'],
  })
    .input(byId)
    .output(z.object({ arrived: z.boolean(), verdict: z.string(), reason: z.string().optional() }))
    .handler(async ({ context, input }) => {
      const { store, site, testsUnderWay, actor, wakeWorker } = context;
      const destination = await destinationNamed(context, input.id);
      const { name, label } = destination;
      if (testsUnderWay.has(name)) throw httpError(409, `A test is already on its way to ${label}.`);
      testsUnderWay.add(name);
      const { kind, reason } = await sendTest(store.db, actor, destination, testLead(site.shared().vendor)).finally(
        () => testsUnderWay.delete(name),
      );
      wakeWorker();
      return { arrived: kind === 'delivered', verdict: outcomeLabels[kind], reason };
    }),

  earlier: get('/destinations/{id}/earlier', 'destinations')
    .input(byId)
    .handler(async ({ context, input }) =>
      countEarlierLeads(context.store.db, await destinationNamed(context, input.id)),
    ),

  sendEarlier: post('/destinations/{id}/earlier', 'destinations', {
    changes: ['/destinations', '/destinations/{id}/earlier'],
  })
    .input(byId.extend({ period: z.enum(periods) }))
    .handler(async ({ context, input }) => {
      const destination = await destinationNamed(context, input.id);
      const queued = await sendEarlierLeads(context.store, context.actor, destination, input.period);
      context.wakeWorker();
      return { queued };
    }),
};
