import type { NodemailerError } from 'nodemailer';
import type { Failure } from './outcome';

const tooLarge = /\b5\.(3\.4|2\.3)\b|message (size|(is )?too (large|big))/i;
/** A sending quota, or a server that will not relay for us. A recipient's full mailbox is neither. */
const accountProblem =
  /\b[45]\.4\.5\b|\b(sending|daily|hourly|submission)\b.{0,30}(quota|limit)|\brelay(ing)?\b.{0,20}(denied|not )|(unable to|not permitted to) relay/i;
/** Our sender address or host is refused. Some servers report that only after RCPT TO or DATA. */
const senderProblem =
  /\b5\.(1\.[78]|7\.[36]0|2\.252)\b|\b(sender( address)?|client host) (rejected|verify failed)|address is not verified|verified sender/i;
/** RFC 3463's codes for an address that does not exist, or has moved for good. */
const noSuchAddress = /\b5\.1\.([1236]|10)\b/;
/** RFC 3463's codes for a mailbox that is disabled or full. */
const mailboxProblem = /\b5\.2\.[12]\b/;
const signInCodes = [530, 534, 535, 538];
/** The SMTP commands whose refusal can be about this message. A refusal of any earlier one is about our account. */
const messageCommands = ['RCPT TO', 'DATA'];

export interface Refusal extends Failure {
  tooLarge?: boolean;
  noSuchAddress?: boolean;
}

/** Classifies a mail server's error reply. Returns undefined when the server did not reply. */
export function classifySmtpError(error: NodemailerError): Refusal | undefined {
  const { responseCode: code = 0, response = '', command = '' } = error;
  const reason = `The mail server answered: ${response}`;
  if (code < 400 || code > 599) {
    return error.code === 'EAUTH' ? { kind: 'retry', reason: error.message, pause: 'account' } : undefined;
  }

  // Addresses are removed before matching, because a reply often quotes one and a stranger may have chosen its text.
  const text = response
    .slice(0, 1000)
    .split(/\s+/)
    .filter((word) => !word.includes('@'))
    .join(' ');
  if (accountProblem.test(text) || signInCodes.includes(code) || (code >= 500 && senderProblem.test(text))) {
    return { kind: 'retry', reason, pause: 'account' };
  }
  if (code >= 500 && (tooLarge.test(text) || (code === 552 && command !== 'RCPT TO'))) {
    return { kind: 'failed', reason, tooLarge: true };
  }
  // Microsoft 365 answers 432 to more connections than it allows.
  if (code === 421 || code === 432 || !messageCommands.includes(command)) {
    return { kind: 'retry', reason, pause: code >= 500 || error.code === 'EAUTH' ? 'account' : 'rate' };
  }
  if (code < 500) return { kind: 'retry', reason };
  if (noSuchAddress.test(text)) return { kind: 'failed', reason, noSuchAddress: true };
  return { kind: 'failed', reason, mayBeAccount: !mailboxProblem.test(text) };
}
