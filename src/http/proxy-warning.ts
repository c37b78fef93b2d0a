import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

/**
 * Logs one warning if requests seem to come through a proxy that is not trusted. Forwarding headers are not trusted
 * automatically on a public interface, because any visitor could send them.
 */
export function warnOfProxy(app: FastifyInstance, log: Logger): void {
  let warned = false;
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    if (!warned && (headers['x-forwarded-for'] || headers['x-real-ip'] || headers.forwarded)) {
      warned = true;
      log.warn(
        'A request came with forwarding headers, but HOST is not loopback and TRUST_PROXY is not set. If a proxy stands in front, set it, or all visitors share one LEADS_PER_MINUTE allowance.',
      );
    }
    done();
  });
}
