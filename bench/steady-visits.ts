import { once } from 'node:events';
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { demoRequest, postLead } from '../test/support/submissions';

const pageEveryMs = 50;
const leadEveryMs = 250;

/** Asks for pages and sends leads on the clock, whether or not earlier ones have been answered, until `job` ends. */
export async function visitDuring(url: string, job: () => Promise<unknown>) {
  const getPage = () => isServed(url);
  const sendLead = async () => (await postLead(url, demoRequest())).status === 201;
  // The first of each loads code on both sides.
  await Promise.all([getPage(), sendLead()]);

  const began = performance.now();
  const [pages, leads] = [repeat(getPage, pageEveryMs), repeat(sendLead, leadEveryMs)];
  await job().finally(() => {
    pages.stop();
    leads.stop();
  });
  const seconds = Math.round((performance.now() - began) / 1000);
  const [served, sent] = [await Promise.all(pages.visits), await Promise.all(leads.visits)];
  return {
    seconds,
    slowestPageMs: Math.max(...served.map(({ ok, ms }) => (ok ? ms : Infinity))),
    slowestLeadMs: Math.max(...sent.map(({ ms }) => ms)),
    sent: sent.length,
    refused: sent.filter(({ ok }) => !ok).length,
  };
}

/** Drops the page unread: unpacking and keeping it makes this process pause for garbage, which would be timed as the site's. */
async function isServed(url: string): Promise<boolean> {
  const [reply] = await once(get(url, { headers: { 'accept-encoding': 'br' } }), 'response');
  await finished(reply.resume());
  return reply.statusCode === 200;
}

function repeat(visit: () => Promise<boolean>, everyMs: number) {
  const visits: Promise<{ ok: boolean; ms: number }>[] = [];
  async function timed() {
    const began = performance.now();
    const ok = await visit().catch(() => false);
    return { ok, ms: Math.ceil(performance.now() - began) };
  }
  const timer = setInterval(() => visits.push(timed()), everyMs);
  return { visits, stop: () => clearInterval(timer) };
}
