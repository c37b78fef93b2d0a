import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { addBackupMetrics } from '../backup/automatic/metrics';
import { readBacklog } from '../delivery/queries/backlog';
import { isSameSecret } from '../lib/same-secret';
import { withinDeadline } from '../store/deadline';
import { needs } from '../team/access';
import type { Context } from './context';

/** Well below Prometheus's scrape timeout of ten seconds, so that a scrape still succeeds during a database outage. */
const timeoutMs = 4000;

let processMetrics: Registry | undefined;

export function metricsRoute(app: FastifyInstance, context: Context): void {
  const token = context.settings.metricsToken;
  if (token && !processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }

  app.get('/metrics', needs('own-token'), async (request, reply) => {
    const bearerToken = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token || !bearerToken || !isSameSecret(bearerToken, token)) {
      return reply
        .code(401)
        .header('www-authenticate', 'Bearer')
        .send({ error: 'Send METRICS_TOKEN as a bearer token.' });
    }
    const registry = Registry.merge([await leadMetrics(context), processMetrics ?? new Registry()]);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

/** Reads the lead metrics for one scrape. A metric that cannot be read is omitted, never reported as 0. */
async function leadMetrics({ store, settings, leadSaver, leadReplies }: Context): Promise<Registry> {
  const unlessFailed = <T>(work: Promise<T>) => withinDeadline(work, timeoutMs).catch(() => undefined);
  const registry = new Registry();
  registry.registerMetric(leadReplies);
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `xdr_${name}`, help, labelNames, registers: [registry] });

  const [saveTarget, backlog, spooled] = await Promise.all([
    unlessFailed(leadSaver.check()),
    unlessFailed(readBacklog(store.db)),
    unlessFailed(store.spool.list()),
    unlessFailed(addBackupMetrics(store.db, settings, gauge)),
  ]);

  gauge('accepting_leads', '1 when a lead would be kept, in the store or the spool.').set(saveTarget ? 1 : 0);
  gauge('store_up', '1 when the store takes writes.').set(saveTarget === 'store' ? 1 : 0);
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
