import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

/** Says once that there seems to be a proxy, on a port where a visitor could as well have sent its headers. */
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
