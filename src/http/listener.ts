import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { listeningUrl } from '../settings/values';

/** Starts listening and returns the URL. If the port is in use, the error tells the operator to change `setting`. */
export async function listen(app: FastifyInstance, host: string, port: number, setting: string): Promise<string> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Set ${setting} to another.`) : error;
  });
  return listeningUrl(host, (app.server.address() as AddressInfo).port);
}

/**
 * Tracks POST requests. The returned function waits, for at most `limitMs`, for those in progress when it is called.
 */
export function watchPosts({ server }: FastifyInstance): (limitMs: number) => Promise<void> {
  const open = new Set<ServerResponse>();
  server.on('request', ({ method }, response) => {
    if (method === 'POST') open.add(response.on('close', () => open.delete(response)));
  });
  return async (limitMs) => {
    const responses = [...open].map((response) => new Promise((closed) => response.on('close', closed)));
    await Promise.race([Promise.all(responses), sleep(limitMs, undefined, { ref: false })]);
  };
}

/** Closes the server. Open requests get `graceMs` to finish, and idle keep-alive connections are closed at once. */
export async function closeListener(app: FastifyInstance, graceMs: number): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), graceMs);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
