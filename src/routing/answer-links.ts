import { createHmac, randomBytes } from 'node:crypto';
import { isSameSecret } from '../lib/same-secret';
import { initDeskState, readDeskState } from '../store/desk-state';
import { type Db, dayMs } from '../store/schema';

/** On the public port, because a phone often cannot reach the desk. Sent mail links here, so never change it. */
export const answerRoute = '/api/answered';

export const answerLinkDays = 14;

const keyOf = async (db: Db) =>
  (await readDeskState(db, 'answer links')) ?? initDeskState(db, 'answer links', randomBytes(32).toString('hex'));

const signatureOf = (text: string, key: string) => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

/** Returns a function that makes the link by which this person marks one lead as answered. It allows nothing else. */
export async function answerLink(db: Db, siteUrl: string, userId: string, issuedAt = Date.now()) {
  const key = await keyOf(db);
  return (leadId: string) => {
    const text = `${leadId}.${userId}.${Math.floor(issuedAt / 1000)}`;
    return `${siteUrl}${answerRoute}?token=${text}.${signatureOf(text, key)}`;
  };
}

/** Ignores text around the token, because a link copied from a mail often gains punctuation or a line break. */
export async function readAnswerLink(db: Db, input: unknown) {
  const [, text = '', leadId = '', userId = '', seconds, signature] =
    /(([\da-f-]{36})\.([\da-f]{32})\.(\d{1,12}))\.([\da-f]{32})/.exec(String(input).slice(0, 300).replace(/\s/g, '')) ??
    [];
  if (!signature || !isSameSecret(signature, signatureOf(text, await keyOf(db)))) return;
  const issuedAt = Number(seconds) * 1000;
  if (Date.now() - issuedAt < answerLinkDays * dayMs) return { leadId, userId, issuedAt };
}
