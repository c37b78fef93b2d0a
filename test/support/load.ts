import { expect } from 'vitest';
import { allLeads, eventually, spoolEmptied } from './server';
import { demoRequest, postLead } from './submissions';

/** Visitors who each send one lead after another, until `total` are acknowledged or their server is gone. */
export function sendLeads(urls: string[], total = Number.POSITIVE_INFINITY, visitorsEach = 4) {
  const acknowledged: string[] = [];
  const refused: (number | undefined)[] = [];
  let started = 0;
  let stopped = false;

  async function visit(url: string) {
    while (started < total && !stopped) {
      started++;
      const reply = await postLead(url, demoRequest()).catch(() => undefined);
      if (!reply || reply.status === 503) {
        refused.push(reply?.status);
        return void started--;
      }
      expect(reply.status).toBe(201);
      acknowledged.push(reply.id);
    }
  }

  const visitors = urls.flatMap((url) => Array.from({ length: visitorsEach }, () => visit(url)));
  const finished = Promise.all(visitors);
  const stop = () => {
    stopped = true;
    return finished;
  };
  return { acknowledged, refused, finished, stop };
}

/** Waits until no lead is in the spool and no delivery is pending, and returns the leads. */
export async function drained(store) {
  await spoolEmptied(store);
  const pending = store.db.selectFrom('deliveries').select('lead_id').where('state', '=', 'pending').limit(1);
  await eventually(async () => expect(await pending.execute()).toEqual([]), 100_000);
  return allLeads(store);
}

/** Like `drained`, but skips the delays between retries. It does not shorten leases. */
export async function drainedSoon(store) {
  const waiting = store.db
    .updateTable('deliveries')
    .set({ due_at: '' })
    .where('claim', 'is', null)
    .where('state', '=', 'pending');
  let hurried = Promise.resolve();
  const hurry = setInterval(() => {
    hurried = waiting.execute();
  }, 500);
  return drained(store).finally(() => {
    clearInterval(hurry);
    return hurried;
  });
}
