import { once } from 'node:events';
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { demoRequest, postLead } from '../test/support/submissions';

const pageEveryMs = 50;
const leadEveryMs = 250;

/** Requests pages and sends leads at fixed intervals, without waiting for earlier replies, until `job` ends. */
export async function visitDuring(url: string, job: () => Promise<unknown>) {
  const getPage = () => isServed(url);
  const sendLead = async () => (await postLead(url, demoRequest())).status === 201;
  // Warm up, because the first request of each kind loads code in both the client and the server.
  await Promise.all([getPage(), sendLead()]);

  const startedAt = performance.now();
  const [pages, leads] = [repeat(getPage, pageEveryMs), repeat(sendLead, leadEveryMs)];
  await job().finally(() => {
    pages.stop();
    leads.stop();
  });
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const [served, sent] = [await Promise.all(pages.visits), await Promise.all(leads.visits)];
  return {
    seconds,
    slowestPageMs: Math.max(...served.map(({ ok, ms }) => (ok ? ms : Infinity))),
    slowestLeadMs: Math.max(...sent.map(({ ms }) => ms)),
    sent: sent.length,
    refused: sent.filter(({ ok }) => !ok).length,
  };
}

/** Discards the body, because decompressing it causes garbage collection that would count as the site's latency. */
async function isServed(url: string): Promise<boolean> {
  const [reply] = await once(get(url, { headers: { 'accept-encoding': 'br' } }), 'response');
  await finished(reply.resume());
  return reply.statusCode === 200;
}

function repeat(visit: () => Promise<boolean>, everyMs: number) {
  const visits: Promise<{ ok: boolean; ms: number }>[] = [];
  async function timed() {
    const startedAt = performance.now();
    const ok = await visit().catch(() => false);
    return { ok, ms: Math.ceil(performance.now() - startedAt) };
  }
  const timer = setInterval(() => visits.push(timed()), everyMs);
  return { visits, stop: () => clearInterval(timer) };
}
