import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface ServiceRequest {
  method?: string;
  path: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
}

/** `hang` never answers; `reset` breaks the connection. Both do so after reading the request. */
export type Reply = 'hang' | 'reset' | { status?: number; headers?: Record<string, string>; body?: string | object };

/** A stand-in for an outside service, on loopback. */
export async function startHttpService(respond: (asked: ServiceRequest) => Reply | Promise<Reply>, port = 0) {
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (bytes === undefined) return;
    const { method, url: path = '' } = request;
    const reply = await respond({ method, path, headers: request.headers, bytes, text: String(bytes) });
    if (reply === 'hang') return;
    if (reply === 'reset') return void request.socket.resetAndDestroy();
    const { status = 200, headers, body = '' } = reply;
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
    response.end(isText ? body : JSON.stringify(body));
  });

  await once(server.listen(port, '127.0.0.1'), 'listening');
  const { port: ownPort } = server.address() as AddressInfo;
  return {
    origin: `http://127.0.0.1:${ownPort}`,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
    /** Listens again on the same port. */
    restart: async () => void (await once(server.listen(ownPort, '127.0.0.1'), 'listening')),
  };
}
