import type { FastifyReply, FastifyRequest } from 'fastify';

const lingerMs = 2000;

/**
 * Discards the rest of a rejected request's body, for at most `lingerMs`. Closing the socket at once could reset the
 * connection before the client has read the error response.
 */
export function dropUnreadBody({ raw, headers }: FastifyRequest, reply: FastifyReply): void {
  if (raw.complete || !(headers['content-length'] ?? headers['transfer-encoding'])) return;
  reply.removeHeader('connection');
  raw.unpipe().resume();
  setTimeout(() => raw.complete || raw.destroy(), lingerMs).unref();
}
