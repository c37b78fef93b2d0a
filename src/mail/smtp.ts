import { unescape as unescapeQuery } from 'node:querystring';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Vendor } from '../content/kinds/vendor';
import type { AccessToken } from '../lib/token-source';
import type { MailSettings } from '../settings/mail';
import { type Failure, withoutSecrets } from './outcome';
import { classifySmtpError, type Refusal } from './refusals';
import { transportOptions } from './transport';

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
  signInRefused?: boolean;
};

/** This header suppresses out-of-office replies. */
const autoSubmitted = { 'Auto-Submitted': 'auto-generated' };

const sendTimeoutMs = 180_000;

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
export function openMailer(settings: MailSettings, { pool = false } = {}) {
  const { from, tokens } = settings;
  let token = '';
  const domain = new URL(`http://${from.address.split('@')[1]}`).hostname;
  const transport = createTransport({
    ...transportOptions(settings, () => token),
    // By default, on a host with no dot in its name, Nodemailer greets as [127.0.0.1], which some relays defer.
    name: domain,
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

  async function transmit(vendor: Vendor, { id, paragraphs, only, ...message }: MailMessage): Promise<MailOutcome> {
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
      return {
        ...(classifySmtpError(error) ?? unanswered),
        refusals: refusalsOf(error.rejectedErrors),
        signInRefused: error.code === 'EAUTH' && (error.responseCode ?? 0) >= 500,
      };
    } finally {
      clearTimeout(timer);
    }
  }

  /** A token can be revoked before it expires, so one that the server refuses is replaced, once. */
  async function send(vendor: Vendor, message: MailMessage, stale?: AccessToken): Promise<MailOutcome> {
    if (!tokens) return transmit(vendor, message);
    const access = await tokens(stale).catch((error): Failure => ({ kind: 'retry', reason: `Not sent (${error}).` }));
    if (access.kind !== 'access') return { ...access, refusals: [] };
    token = access.token;
    const outcome = await transmit(vendor, message);
    if (outcome.kind === 'delivered') return outcome;
    if (outcome.signInRefused && !stale) return send(vendor, message, access);
    const advice = outcome.signInRefused
      ? 'The mail server did not accept the sign-in. Check that it is for this mailbox, and that the mailbox may use SMTP. '
      : '';
    return { ...outcome, reason: advice + withoutSecrets(outcome.reason, [token]) };
  }

  return { send, close: () => transport.close() };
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
