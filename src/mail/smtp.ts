import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { unescape as unescapeQuery } from 'node:querystring';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Vendor } from '../content/kinds/vendor';
import type { HostRule } from '../lib/private-addresses';
import type { MailSettings } from '../settings/mail';
import type { Failure } from './outcome';
import { classifySmtpError, type Refusal } from './refusals';

export interface MailMessage extends Pick<SendMailOptions, 'to' | 'replyTo' | 'attachments'> {
  /** Becomes the Message-ID. It is the same on every attempt, so that a mailbox can drop a duplicate. */
  id: string;
  subject: string;
  /** When this is set, `paragraphs` become the plain-text alternative. */
  html?: string;
  headers?: Record<string, string | { prepared: true; value: string }>;
  /** Empty paragraphs are left out. */
  paragraphs: (string | false | undefined)[];
  /** The envelope recipients, when the mail should go to only some of `to`. */
  only?: string[];
}

/** The outcome is `delivered` when the server accepted the mail for at least one recipient. */
type MailOutcome = ({ kind: 'delivered' } | Refusal) & {
  /** The recipients that the server rejected individually, whether temporarily or permanently. */
  refusals: (Failure & { address: string })[];
};

/** This header suppresses out-of-office replies. */
const autoSubmitted = { 'Auto-Submitted': 'auto-generated' };

const sendTimeoutMs = 180_000;
/** A server may scan a message for a long time before it accepts it, and giving up early would send it twice. */
const stepTimeouts = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 60_000 };

/** Microsoft 365 allows an account three connections, and a mailing keeps one open. */
const connectionsAtOnce = 2;
const connectionLimits = new Map<string, LimitFunction>();

/** Sends one mail on a connection of its own, as soon as the account has one free. */
export function sendMail(settings: MailSettings, vendor: Vendor, message: MailMessage): Promise<MailOutcome> {
  const limit = connectionLimits.get(settings.url) ?? pLimit(connectionsAtOnce);
  connectionLimits.set(settings.url, limit);
  return limit(() => {
    const { send, close } = openMailer(settings);
    return send(vendor, message).finally(close);
  });
}

export type Mailer = ReturnType<typeof openMailer>;

/** Sends one mail at a time. With `pool` the connection stays open between mails, since servers rate-limit logins. */
export function openMailer({ url, from, hostRule }: MailSettings, { pool = false } = {}) {
  const domain = new URL(`http://${from.address.split('@')[1]}`).hostname;
  const transport = createTransport({
    url,
    // By default, on a host with no dot in its name, Nodemailer greets as [127.0.0.1], which some relays defer.
    name: domain,
    ...stepTimeouts,
    getSocket: (_options: unknown, done: (error: Error | null, socket?: object) => void) =>
      checkedSocket(new URL(url), hostRule).then((connection) => done(null, { connection }), done),
    ...encryptionFor(new URL(url)),
    // Nodemailer must not requeue a mail by itself: retries belong to the outbox.
    ...(pool && { pool, maxConnections: 1, maxRequeues: 0 }),
  });

  // Nodemailer reads the message only after the server accepts DATA. Until it is fully read, it cannot have arrived.
  let transmittedId: string | undefined;
  transport.use('stream', ({ message, data }, done) => {
    message.processFunc((stream) =>
      stream.once('end', () => {
        transmittedId = data.messageId;
      }),
    );
    done();
  });

  async function send(vendor: Vendor, { id, paragraphs, only, ...message }: MailMessage): Promise<MailOutcome> {
    const messageId = `<${id}@${domain}>`;
    transmittedId = undefined;
    // AbortSignal.timeout cannot be cancelled, so it would leave a timer running for each mail of a long list.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), sendTimeoutMs);
    try {
      const { rejectedErrors } = await transport.sendMail({
        ...message,
        ...(only && { envelope: { from: from.address, to: only } }),
        from: { ...from, name: from.name || vendor.name },
        headers: { ...autoSubmitted, ...message.headers },
        messageId,
        text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
        signal: timeout.signal,
      });
      return { kind: 'delivered', refusals: refusalsOf(rejectedErrors) };
    } catch (thrown) {
      const error = thrown as NodemailerError;
      const unanswered: Failure =
        transmittedId === messageId
          ? { kind: 'cut-off', reason: `Sent, but the mail server did not confirm it (${error.message}).` }
          : { kind: 'retry', reason: `Not sent (${error.message}).` };
      return { ...(classifySmtpError(error) ?? unanswered), refusals: refusalsOf(error.rejectedErrors) };
    } finally {
      clearTimeout(timer);
    }
  }

  return { send, close: () => transport.close() };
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

const refusalsOf = (errors: NodemailerError[] = []) =>
  errors.map((error) => ({
    ...(classifySmtpError(error) ?? { kind: 'retry' as const, reason: error.message }),
    address: error.recipient ?? '',
  }));

/** The SMTP password in both its URL-encoded and decoded forms, for redaction. */
export function smtpSecrets({ url }: MailSettings): string[] {
  const { password } = new URL(url);
  return [password, unescapeQuery(password)];
}

/**
 * Requires TLS whenever a password crosses the network. A relay on this machine is exempt, and its certificate is not
 * verified, because it is rarely issued for "localhost".
 */
function encryptionFor({ hostname, password }: URL) {
  const onThisMachine = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
  return onThisMachine ? { tls: { rejectUnauthorized: false } } : { requireTLS: password !== '' };
}
