import type { FastifyReply, FastifyRequest } from 'fastify';

const lingerMs = 2000;

export const hasBody = ({ headers }: FastifyRequest) =>
  Boolean(headers['content-length'] ?? headers['transfer-encoding']);

/** Reads and drops the rest of a refused body, within a bound. Closing at once would lose the refusal on its way. */
export function dropUnreadBody({ raw }: FastifyRequest, reply: FastifyReply): void {
  reply.removeHeader('connection');
  raw.unpipe().resume();
  setTimeout(() => raw.complete || raw.destroy(), lingerMs).unref();
}
