import http, { type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { type HostRule, PrivateAddressError } from '../lib/private-addresses';
import type { Failure } from '../mail/outcome';

export interface HttpReply {
  kind: 'reply';
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** `retry`: no connection was made. `cut-off`: the request may have arrived. Both are valid outcomes of a send. */
type PostResult = HttpReply | { kind: 'retry' | 'cut-off'; reason: string };

export interface RequestOptions {
  timeoutMs: number;
  hostRule: HostRule;
}

const maxReplyLength = 256 * 1024;

/**
 * Makes one request on its own connection, and follows no redirect. `fetch` is not used because it cannot tell whether
 * a failed request was sent, which decides whether a retry is safe.
 */
export async function request(
  method: 'GET' | 'POST',
  url: string,
  headers: OutgoingHttpHeaders,
  body: string | Buffer | undefined,
  { timeoutMs, hostRule }: RequestOptions,
): Promise<PostResult> {
  const { hostname, protocol } = new URL(url);
  const signal = AbortSignal.timeout(timeoutMs);
  const lookup = await hostRule(hostname).catch((error: NodeJS.ErrnoException) => error);
  if (lookup instanceof PrivateAddressError) return { kind: 'retry', reason: lookup.message };
  if (lookup instanceof Error) return { kind: 'retry', reason: `No connection (${lookup.code}).` };

  return new Promise((resolve) => {
    const secure = protocol === 'https:';
    const options = { method, headers: { 'user-agent': 'xdr-site', ...headers }, agent: false, signal, lookup };
    const outgoing = (secure ? https : http).request(url, options);

    let connected = false;
    outgoing.on('socket', (socket) =>
      socket.once(secure ? 'secureConnect' : 'connect', () => {
        connected = true;
      }),
    );

    const fail = (error: NodeJS.ErrnoException) => {
      const cause = signal.aborted ? `timed out after ${timeoutMs / 1000} s` : (error.code ?? error.message);
      resolve(
        connected
          ? { kind: 'cut-off', reason: `Sent, but no whole reply came (${cause}).` }
          : { kind: 'retry', reason: `No connection (${cause}).` },
      );
    };
    outgoing.on('error', fail);

    outgoing.on('response', async (response) => {
      try {
        let text = '';
        for await (const chunk of response.setEncoding('utf8')) {
          text += chunk;
          if (text.length > maxReplyLength) break;
        }
        resolve({ kind: 'reply', status: response.statusCode ?? 0, headers: response.headers, body: text });
      } catch (error) {
        fail(error as Error);
      }
    });
    outgoing.end(body);
  });
}

export const post = (url: string, headers: OutgoingHttpHeaders, body: string, options: RequestOptions) =>
  request('POST', url, headers, body, options);

export const postJson = (url: string, headers: OutgoingHttpHeaders, body: object, options: RequestOptions) =>
  post(url, { 'content-type': 'application/json', ...headers }, JSON.stringify(body), options);

export const isSuccess = ({ status }: HttpReply) => status >= 200 && status < 300;
export const isBusy = ({ status }: HttpReply) => status === 408 || status === 429 || status >= 500;

/** The URL has moved, is gone or rejects our credentials, so every other lead would fail too. */
export const isEndpointRefused = ({ status }: HttpReply) =>
  [301, 302, 307, 308, 401, 402, 403, 404, 405, 410].includes(status);

/** A 429 applies to every lead, so it also pauses the destination. */
export const retryLater = (service: string, reply: HttpReply): Failure => ({
  kind: 'retry',
  reason: `${service} answered ${reply.status}.`,
  afterMs: retryAfterMs(reply),
  pause: reply.status === 429 ? 'rate' : undefined,
});

export function jsonOf({ body }: HttpReply): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** The parts of a URL that may be credentials. They must be redacted, because an error page can echo them. */
export function secretsIn(url: string): string[] {
  const { password, pathname, search } = new URL(url);
  return [password, ...`${pathname}${search}`.split(/[/?&=]/).filter((part) => part.length >= 16)];
}

/** Parses the Retry-After header, which holds either seconds or a date. */
function retryAfterMs({ headers }: HttpReply): number | undefined {
  const value = headers['retry-after'] ?? '';
  // A date is compared with the reply's own Date header, since our clock may be wrong.
  const serverNow = Date.parse(headers.date ?? '') || Date.now();
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - serverNow;
  return wait > 0 ? wait : undefined;
}
