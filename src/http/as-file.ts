import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';

/** Makes the browser save the reply under `name`, which may be in any script, instead of showing it. */
export function asFile(reply: FastifyReply, name: string, type = 'application/octet-stream') {
  // Without an ASCII fallback, a name such as résumé.pdf is sent only as Latin-1 bytes, which clients read differently.
  const fallback = name.replace(/[^ -~]/gu, '_');
  return reply.type(type).header('content-disposition', contentDisposition(name, { fallback }));
}
