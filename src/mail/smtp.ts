import { unescape as unescapeQuery } from 'node:querystring';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Vendor } from '../content/kinds/vendor';
import type { MailSettings } from '../settings/mail';
import type { Failure } from './outcome';
import { classifySmtpError, type Refusal } from './refusals';

export interface MailMessage extends Pick<SendMailOptions, 'to' | 'replyTo' | 'attachments'> {
  /** The same on every attempt, so that a mailbox can drop a repeat. */
  id: string;
  subject: string;
  /** Sent beside the paragraphs, which are then its text part. */
  html?: string;
  headers?: Record<string, string | { prepared: true; value: string }>;
  /** Empty ones are left out. */
  paragraphs: (string | false | undefined)[];
  /** The addresses to send it to, where that is only some of `to`. */
  only?: string[];
}

/** `delivered` when anyone's copy was accepted. */
type MailOutcome = ({ kind: 'delivered' } | Refusal) & {
  /** The recipients who were turned down one by one, for now or for good. */
  refusals: (Failure & { address: string })[];
};

/** Keeps out-of-office replies from answering. */
const automatic = { 'Auto-Submitted': 'auto-generated' };

const timeLimitMs = 180_000;
/** A server may scan a message for a long time before it accepts it, and giving up early would send it twice. */
const stepLimits = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 60_000 };

/** Microsoft 365 allows an account three connections, and a mailing keeps one open. */
const connectionsAtOnce = 2;
const connectionLimits = new Map<string, LimitFunction>();

/** Sends one mail on a connection of its own, as soon as the account has one free. */
export function sendMail(settings: MailSettings, vendor: Vendor, letter: MailMessage): Promise<MailOutcome> {
  const limit = connectionLimits.get(settings.url) ?? pLimit(connectionsAtOnce);
  connectionLimits.set(settings.url, limit);
  return limit(() => {
    const { send, close } = openMailer(settings);
    return send(vendor, letter).finally(close);
  });
}

export type Mailer = ReturnType<typeof openMailer>;

/** Sends one mail at a time. With `pool` it keeps its connection between them, since servers ration signing in. */
export function openMailer({ url, from }: MailSettings, { pool = false } = {}) {
  const domain = new URL(`http://${from.address.split('@')[1]}`).hostname;
  const transport = createTransport({
    url,
    // Left to itself on a host with no dot in its name, Nodemailer greets as [127.0.0.1], which some relays defer.
    name: domain,
    ...stepLimits,
    ...encryptionFor(new URL(url)),
    // Nodemailer must not requeue a mail by itself: retries belong to the outbox.
    ...(pool && { pool, maxConnections: 1, maxRequeues: 0 }),
  });

  // The message is read only after the server accepts DATA. Until it is read to its end, it cannot have arrived.
  let handedOver: string | undefined;
  transport.use('stream', ({ message, data }, done) => {
    message.processFunc((stream) =>
      stream.once('end', () => {
        handedOver = data.messageId;
      }),
    );
    done();
  });

  async function send(vendor: Vendor, { id, paragraphs, only, ...letter }: MailMessage): Promise<MailOutcome> {
    const messageId = `<${id}@${domain}>`;
    handedOver = undefined;
    // AbortSignal.timeout would leave a timer for each mail of a long list.
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), timeLimitMs);
    try {
      const { rejectedErrors } = await transport.sendMail({
        ...letter,
        ...(only && { envelope: { from: from.address, to: only } }),
        from: { ...from, name: from.name || vendor.name },
        headers: { ...automatic, ...letter.headers },
        messageId,
        text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
        signal: limit.signal,
      });
      return { kind: 'delivered', refusals: refusalsOf(rejectedErrors) };
    } catch (thrown) {
      const error = thrown as NodemailerError;
      const unanswered: Failure =
        handedOver === messageId
          ? { kind: 'cut-off', reason: `Sent, but the mail server did not confirm it (${error.message}).` }
          : { kind: 'retry', reason: `Not sent (${error.message}).` };
      return { ...(classifySmtpError(error) ?? unanswered), refusals: refusalsOf(error.rejectedErrors) };
    } finally {
      clearTimeout(timer);
    }
  }

  return { send, close: () => transport.close() };
}

const refusalsOf = (errors: NodemailerError[] = []) =>
  errors.map((error) => ({
    ...(classifySmtpError(error) ?? { kind: 'retry' as const, reason: error.message }),
    address: error.recipient ?? '',
  }));

/** As it is written in the address, and as it is sent. */
export function smtpSecrets({ url }: MailSettings): string[] {
  const { password } = new URL(url);
  return [password, unescapeQuery(password)];
}

/** A password never crosses a network in the clear. A relay on this machine rarely has a certificate for "localhost". */
function encryptionFor({ hostname, password }: URL) {
  const onThisMachine = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
  return onThisMachine ? { tls: { rejectUnauthorized: false } } : { requireTLS: password !== '' };
}
