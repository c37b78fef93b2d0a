import { onTestFinished, vi } from 'vitest';
import { attempt } from '../../src/delivery/attempt';
import { leadQueue } from '../../src/delivery/lead-queue';
import { queueDeliveries } from '../../src/delivery/queries/outbox';
import { readBack } from '../../src/delivery/read-back';
import { insertLeads } from '../../src/leads/queries/insert';
import { createLog } from '../../src/lib/log';
import { loadSettings } from '../../src/settings/settings';
import type { Engine } from '../../src/store/store';
import { configuredDestinations } from './destinations';
import { shared } from './shared-documents';
import { scratchEnv, storeAt } from './stores';
import { demoRequest, newLead } from './submissions';
import { startZohoApi } from './zoho-api';

export const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];

/** A store and a local Zoho, with a clock that moves only when told and no job that runs by itself. */
export async function startReadBack(engine: Engine = 'sqlite') {
  let now = Math.floor(Date.now() / hour) * hour;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());

  const zoho = await startZohoApi();
  const env = { ...(await scratchEnv(engine)), ...zoho.env };
  const store = await storeAt(env);
  const logLines: string[] = [];
  const log = createLog('info', { write: (line) => logLines.push(line) });
  const destinations = configuredDestinations({ settings: loadSettings(env), store, shared: () => shared });
  const context = { store, connections: { destinations: () => destinations }, log };
  const queue = leadQueue(store, destinations[0]);

  function pass(ms: number) {
    now += ms;
    return new Date(now).toISOString();
  }

  async function send(id: string) {
    await queueDeliveries(store.db, [{ leadId: id, destination: 'zoho' }]);
    const [claim] = await queue.claim({ limit: 1, leaseMs: minute });
    await attempt({ store, queue, log, stopping: new AbortController().signal }, claim, false);
  }

  /** Stores a lead and sends it to Zoho. A minute then passes. */
  async function deliver(submission = demoRequest(), source = {}) {
    const lead = { ...(await newLead(submission, source)), receivedAt: pass(0) };
    await insertLeads(store.db, [lead]);
    await send(lead.id);
    pass(minute);
    return { ...lead, record: zoho.recordOf(lead.id) };
  }

  /** Reads these leads a minute later, and gives the outcome of each, with "answered" for an open one that is. */
  async function read(...leads: { id: string }[]) {
    pass(minute);
    await readBack(
      context,
      leads.map(({ id }) => id),
    );
    const rows = await Promise.all(leads.map(rowOf));
    return rows.map(({ outcome, answered_at }) =>
      outcome && outcome !== 'open' ? outcome : answered_at ? 'answered' : 'waiting',
    );
  }

  const rowOf = ({ id }: { id: string }) =>
    store.db.selectFrom('leads').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

  return { zoho, env, store, context, logLines, pass, send, deliver, read, rowOf };
}
