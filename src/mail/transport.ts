import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { unescape as unescapeQuery } from 'node:querystring';
import type { HostRule } from '../lib/private-addresses';
import type { MailSettings } from '../settings/mail';
import { isLoopback } from '../settings/values';

/** A server may scan a message for a long time before it accepts it, and giving up early would send it twice. */
const stepTimeouts = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 60_000 };

/** Nodemailer's options for reaching the server and signing in. With OAuth, it asks `token` at each sign-in. */
export function transportOptions({ url, from, tokens, hostRule }: MailSettings, token: () => string) {
  const server = new URL(url);
  return {
    url,
    ...stepTimeouts,
    getSocket: (_options: unknown, done: (error: Error | null, socket?: object) => void) =>
      checkedSocket(server, hostRule).then((connection) => done(null, { connection }), done),
    // TLS is required whenever a password or a token crosses the network. A relay on this machine is exempt, and its
    // certificate is not verified, because it is rarely issued for "localhost".
    ...(isLoopback(server.hostname)
      ? { tls: { rejectUnauthorized: false } }
      : { requireTLS: Boolean(server.password || tokens) }),
    ...(tokens && oauthOptions(server, from.address, token)),
  };
}

function oauthOptions(server: URL, sender: string, token: () => string) {
  // What the URL says overrides the other options, so it may neither name a user nor waive TLS.
  const url = Object.assign(new URL(server), { username: '', password: '' });
  url.searchParams.delete('requireTLS');
  const alreadyExpired = 1;
  return {
    url: url.href,
    auth: {
      type: 'OAuth2' as const,
      user: unescapeQuery(server.username) || sender,
      // The token source does the caching, so Nodemailer is told to keep nothing.
      provisionCallback: (
        _user: string,
        _renew: boolean,
        done: (error: null, token: string, expires: number) => void,
      ) => done(null, token(), alreadyExpired),
    },
  };
}

/** Nodemailer resolves names by itself, so where the host is restricted it is handed a socket to the checked address. */
async function checkedSocket({ hostname, port, protocol }: URL, hostRule: HostRule): Promise<Socket | undefined> {
  const lookup = await hostRule(hostname);
  if (!lookup) return undefined;
  const host = hostname.replace(/^\[|\]$/g, '');
  const socket = connect({ host, port: Number(port) || (protocol === 'smtps:' ? 465 : 587), lookup });
  await once(socket, 'connect', { signal: AbortSignal.timeout(stepTimeouts.connectionTimeout) }).catch((error) => {
    socket.destroy();
    throw error;
  });
  return socket;
}
