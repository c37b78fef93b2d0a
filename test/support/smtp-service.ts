import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A reply code, a whole reply, `hang` to never answer, or `cut` to drop the connection. Undefined accepts. */
type SmtpReply = number | `${number} ${string}` | 'hang' | 'cut' | undefined;
type Rule = (recipient: string) => SmtpReply;

export interface ReceivedMail extends ParsedMail {
  recipients: string[];
  raw: string;
}

export const sales = 'sales-team@vendor.example';
export const careers = 'hiring@vendor.example';

const refusalOf = (reply: number | string) =>
  Object.assign(new Error(`${reply}`.slice(4) || 'Not accepted'), { responseCode: Number.parseInt(`${reply}`, 10) });

/** A real SMTP server, with STARTTLS. Set `rules` to make it misbehave at the recipient or the message step. */
export async function startSmtp(options = {}) {
  const received: ReceivedMail[] = [];
  const rules: { recipient?: Rule; message?: Rule } = {};

  function answer(reply: SmtpReply, session, done) {
    if (reply === 'cut') [...server.connections].find(({ id }) => id === session.id)?.close();
    else if (reply !== 'hang') done(reply && refusalOf(reply));
  }

  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onRcptTo: ({ address }, session, done) => answer(rules.recipient?.(address), session, done),
    async onData(stream, session, done) {
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      const raw = await buffer(stream);
      const reply = rules.message?.(recipients[0]);
      if (!/^\d/.test(`${reply}`)) received.push({ ...(await simpleParser(raw)), recipients, raw: String(raw) });
      answer(reply, session, done);
    },
    ...options,
  }).on('error', () => {});

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve));
  const SMTP_URL = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;

  return {
    /** The settings that point the site here. */
    env: { SMTP_URL, MAIL_FROM: 'site@vendor.example', SALES_EMAIL: sales, CAREERS_EMAIL: careers },
    /** Every mail that was not refused, even if the sender was never told so. */
    received,
    to: (address: string) => received.filter(({ recipients }) => recipients.includes(address)),
    rules,
    stop,
  };
}
