import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { listeningUrl } from '../settings/values';

/** Gives the listening address. `setting` is the one to change when the port is taken. */
export async function listen(app: FastifyInstance, host: string, port: number, setting: string): Promise<string> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Set ${setting} to another.`) : error;
  });
  return listeningUrl(host, (app.server.address() as AddressInfo).port);
}

/** Gives a way to wait, for `limitMs` at most, until the posts that are under way at that moment have been answered. */
export function watchPosts({ server }: FastifyInstance): (limitMs: number) => Promise<void> {
  const open = new Set<ServerResponse>();
  server.on('request', ({ method }, response) => {
    if (method === 'POST') open.add(response.on('close', () => open.delete(response)));
  });
  return async (limitMs) => {
    const answers = [...open].map((response) => new Promise((closed) => response.on('close', closed)));
    await Promise.race([Promise.all(answers), sleep(limitMs, undefined, { ref: false })]);
  };
}

/** Gives requests `graceMs` to finish, and does not wait for kept-alive connections. */
export async function closeListener(app: FastifyInstance, graceMs: number): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), graceMs);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
