import type { FastifyReply } from 'fastify';

/** A Content-Disposition that keeps a name in any script, and makes the browser save the file and never show it. */
const attachment = (name: string) =>
  `attachment; filename*=UTF-8''${encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;

export const asFile = (reply: FastifyReply, name: string, type = 'application/octet-stream') =>
  reply.type(type).header('content-disposition', attachment(name));
