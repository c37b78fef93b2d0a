import { STATUS_CODES } from 'node:http';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyServerOptions } from 'fastify';
import { dropUnreadBody } from './unread-body';

const clientErrorStatus: Record<string, number> = { ERR_HTTP_REQUEST_TIMEOUT: 408, HPE_HEADER_OVERFLOW: 431 };

/** Creates a Fastify app that sends these headers on every response, even for a request too malformed to be routed. */
export function securedApp(headers: Record<string, string>, options: FastifyServerOptions = {}): FastifyInstance {
  const headerLines = Object.entries({ ...headers, connection: 'close', 'content-length': 0 })
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');

  const app = Fastify({
    ...options,
    // Fastify's own 503 would lack our headers, and a lead that arrives during shutdown can still be stored.
    return503OnClosing: false,
    frameworkErrors: (_error, _request, reply: FastifyReply) => reply.code(400).headers(headers).send('Bad request'),
    clientErrorHandler({ code }, socket) {
      const status = clientErrorStatus[code] ?? 400;
      if (socket.writable) socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headerLines}\r\n`);
      socket.destroy();
    },
  });
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
  app.addHook('onSend', (request, reply, _payload, done) => {
    dropUnreadBody(request, reply);
    done();
  });
  return app;
}
