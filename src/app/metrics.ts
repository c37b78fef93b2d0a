import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { readBacklog } from '../delivery/queries/backlog';
import { isSameSecret } from '../lib/same-secret';
import { withinDeadline } from '../store/deadline';
import { needs } from '../team/access';
import type { Context } from './context';

/** Well below Prometheus's scrape timeout of ten seconds, so that a scrape still succeeds during a database outage. */
const patienceMs = 4000;

let ofProcess: Registry | undefined;

export function metricsRoute(app: FastifyInstance, context: Context): void {
  const token = context.settings.metricsToken;
  if (token && !ofProcess) {
    ofProcess = new Registry();
    collectDefaultMetrics({ register: ofProcess });
  }

  app.get('/metrics', needs('own-token'), async (request, reply) => {
    const offered = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token || !offered || !isSameSecret(offered, token)) {
      return reply
        .code(401)
        .header('www-authenticate', 'Bearer')
        .send({ error: 'Send METRICS_TOKEN as a bearer token.' });
    }
    const registry = Registry.merge([await leadMetrics(context), ofProcess ?? new Registry()]);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

/** Reads the lead metrics for one scrape. A metric that cannot be read is omitted, never reported as 0. */
async function leadMetrics({ store, leadSaver, leadReplies }: Context): Promise<Registry> {
  const ifAnswered = <T>(work: Promise<T>) => withinDeadline(work, patienceMs).catch(() => undefined);
  const [goesTo, backlog, spooled] = await Promise.all([
    ifAnswered(leadSaver.check()),
    ifAnswered(readBacklog(store.db)),
    ifAnswered(store.spool.list()),
  ]);

  const registry = new Registry();
  registry.registerMetric(leadReplies);
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `xdr_${name}`, help, labelNames, registers: [registry] });

  gauge('accepting_leads', '1 when a lead would be kept, in the store or the spool.').set(goesTo ? 1 : 0);
  gauge('store_up', '1 when the store takes writes.').set(goesTo === 'store' ? 1 : 0);
  if (spooled) gauge('spooled_leads', 'Leads that wait in the spool.').set(spooled.length);
  if (backlog) {
    const deliveries = gauge('undelivered', 'Deliveries that are not confirmed.', ['destination', 'state']);
    for (const { destination, state, count } of backlog) deliveries.set({ destination, state }, count);
  }

  const arrivals = [spooled?.[0]?.receivedAt ?? [], backlog?.map(({ since }) => since) ?? []].flat();
  if (backlog || arrivals.length) {
    const ages = arrivals.map((time) => (Date.now() - Date.parse(time)) / 1000);
    const help = 'Age of the oldest lead that is spooled or has a delivery that is not confirmed.';
    gauge('oldest_undelivered_lead_age_seconds', help).set(Math.max(0, ...ages));
  }
  return registry;
}
