import { expect, onTestFinished, test } from 'vitest';
import { allLeads, eventually, skipWaits } from '../../test/support/server';
import { shared } from '../../test/support/shared-documents';
import { onEachDatabase, scratchStore } from '../../test/support/stores';
import { newLead } from '../../test/support/submissions';
import { createIntake } from '../intake/intake';
import { createLog } from '../lib/log';
import { leadQueue } from './lead-queue';
import { settle } from './queries/leases';
import { claimDue } from './queries/outbox';
import { startWorker } from './worker';

const delivered = { kind: 'delivered' };

/** A destination that gives these outcomes in turn, and then accepts. */
function scripted(name, ...outcomes) {
  const sent = [];
  const send = async (lead) => {
    const outcome = outcomes[sent.push(lead.id) - 1] ?? delivered;
    if (outcome instanceof Error) throw outcome;
    return outcome;
  };
  return { name, sent, send };
}

onEachDatabase((engine) => {
  async function queue(destinations, leads = 1) {
    const store = await scratchStore(engine);
    const intake = createIntake(
      store,
      () => destinations,
      () => shared,
    );
    for (let n = 0; n < leads; n++) await intake(await newLead());
    const deliveries = async () => (await allLeads(store)).flatMap((lead) => lead.deliveries);
    const work = () => {
      const queues = destinations.map((destination) => leadQueue(store, destination));
      const worker = startWorker(store, queues, createLog('silent'));
      onTestFinished(worker.stop);
      return worker;
    };
    return { store, deliveries, work };
  }

  test('each outcome leads to its state, and only a retry or a first cut-off to another send', async () => {
    const outcome = (kind) => ({ kind, reason: kind });
    const destinations = [
      scripted('a', outcome('retry')),
      scripted('b', new Error('thrown')),
      scripted('c', outcome('cut-off')),
      scripted('d', outcome('cut-off'), outcome('cut-off')),
      scripted('e', outcome('failed')),
      scripted('f', outcome('unconfirmed')),
    ];
    const { deliveries, work } = await queue(destinations);
    work();

    await eventually(async () =>
      expect((await deliveries()).map(({ state, lastError }) => [state, lastError])).toEqual([
        ['delivered', null],
        ['delivered', null],
        ['delivered', null],
        ['unconfirmed', 'cut-off'],
        ['failed', 'failed'],
        ['unconfirmed', 'unconfirmed'],
      ]),
    );
    expect(destinations.map(({ sent }) => sent.length)).toEqual([2, 2, 2, 2, 1, 1]);
  });

  test('a stuck destination delays no other, and stopping waits for its sends', async () => {
    let answer;
    const reply = new Promise((resolve) => {
      answer = resolve;
    });
    const healthy = scripted('healthy');
    const { deliveries, work } = await queue([healthy, { name: 'stuck', send: () => reply }], 10);
    const worker = work();

    await eventually(() => expect(healthy.sent).toHaveLength(10));
    const stopped = worker.stop();
    answer(delivered);
    await stopped;

    const stuck = (await deliveries()).filter(({ destination }) => destination === 'stuck');
    expect(stuck.map(({ state, attempts }) => `${state} ${attempts}`).sort()).toEqual([
      ...Array(4).fill('delivered 1'),
      ...Array(6).fill('pending 0'),
    ]);
  });

  test('a lease keeps others out until it ends, and then its holder can record nothing', async () => {
    const { store, deliveries } = await queue([scripted('a')]);
    const [abandoned] = await claimDue(store, 'a', { limit: 5, leaseMs: 60_000 });
    expect(await claimDue(store, 'a', { limit: 5, leaseMs: 60_000 })).toEqual([]);

    await skipWaits(store);
    expect(await claimDue(store, 'a', { limit: 5, leaseMs: 60_000 })).toMatchObject([{ attempts: 2, cutOffs: 1 }]);
    await settle(store.db, abandoned, { state: 'failed', error: 'late', cutOffs: 0 });
    expect(await deliveries()).toMatchObject([{ state: 'pending' }]);
  });

  test('a worker whose lease ran out, as in a store outage, does not send the lead again itself', async () => {
    let answer;
    const destination = scripted(
      'a',
      new Promise((resolve) => {
        answer = resolve;
      }),
    );
    const { store, deliveries, work } = await queue([destination]);
    work();
    await eventually(() => expect(destination.sent).toHaveLength(1));

    await skipWaits(store);
    const later = await createIntake(
      store,
      () => [destination],
      () => shared,
    )(await newLead());
    await eventually(() => expect(destination.sent).toContain(later.id));
    answer(delivered);

    const once = { state: 'delivered', attempts: 1 };
    await eventually(async () => expect(await deliveries()).toMatchObject([once, once]), 10_000);
    expect(destination.sent).toHaveLength(2);
  });

  test.for([
    [1, 'delivered', 1],
    [2, 'unconfirmed', 0],
  ])('a send abandoned %i times ends as %s', async ([times, state, sends]) => {
    const destination = scripted('a');
    const { store, deliveries, work } = await queue([destination]);
    for (let n = 0; n < times; n++) await claimDue(store, 'a', { limit: 1, leaseMs: -1 });
    work();

    await eventually(async () => expect(await deliveries()).toMatchObject([{ state }]));
    expect(destination.sent).toHaveLength(sends);
  });
});
