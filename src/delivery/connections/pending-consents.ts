import { createHash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { DeskContext } from '../../app/desk-context';
import { decrypt, encrypt } from '../../lib/encryption';
import { timestamp } from '../../store/schema';
import { cookieNames } from '../../team/cookies';
import { descriptors } from '../destinations';
import type { ConsentRefusal } from '../screens/consent-refusals';
import type { Change } from './check-change';
import { encryptionKey, readKeys } from './secret-key';

// What was typed waits in the store while the person is at the consent screen, so that any instance can take them back.

/** It has the change until the person returns, and afterwards only the outcome, for a reload to show again. */
interface PendingConsent {
  returnTo: string;
  change?: Change;
  outcome?: 'connected' | ConsentRefusal;
}

const lifetimeMs = 30 * 60_000;

const idOf = (state: string) => `consent ${createHash('sha256').update(state).digest('hex')}`;

/** A state begins with its connection's name, so that even an expired one leads back to the right connection. */
export const connectionIn = (state: string) => descriptors.find(({ name }) => state.startsWith(`${name}.`))?.name ?? '';

/** It decrypts only for the state and the session that it was made for. All who hold the shared token are one. */
const purposeOf = ({ deskUrl }: DeskContext, { actor, cookies }: FastifyRequest, state: string) =>
  JSON.stringify([state, actor.via === 'person' ? cookies[cookieNames(deskUrl()).session] : actor.via]);

const seal = async (context: DeskContext, request: FastifyRequest, state: string, pending: PendingConsent) =>
  encrypt(JSON.stringify(pending), await encryptionKey(context.settings), purposeOf(context, request, state));

/** Returns OAuth's `state`. */
export async function keepConsent(
  context: DeskContext,
  request: FastifyRequest,
  pending: PendingConsent & { change: Change },
): Promise<string> {
  const state = `${pending.change.id}.${randomBytes(32).toString('hex')}`;
  const [id, value, now] = [idOf(state), await seal(context, request, state, pending), timestamp()];
  await context.store.db
    .insertInto('verifications')
    .values({ id, identifier: id, value, expires_at: timestamp(lifetimeMs), created_at: now, updated_at: now })
    .execute();
  return state;
}

/** Gives the change to the first caller only. Another session gets nothing, and does not use it up. */
export async function takeConsent(
  context: DeskContext,
  request: FastifyRequest,
  state: string,
): Promise<PendingConsent | undefined> {
  const { db } = context.store;
  const row = await db
    .selectFrom('verifications')
    .select(['id', 'value'])
    .where('id', '=', idOf(state))
    .where('expires_at', '>', timestamp())
    .executeTakeFirst();
  if (!row) return undefined;
  const text = readKeys(context.settings)
    .map((key) => decrypt(row.value, key, purposeOf(context, request, state)))
    .find(Boolean);
  const pending: PendingConsent | undefined = text && JSON.parse(text);
  if (!pending?.change) return pending;

  const taken: PendingConsent = { returnTo: pending.returnTo, outcome: 'under-way' };
  const isFirst = await db
    .updateTable('verifications')
    .set({ value: await seal(context, request, state, taken) })
    .where((stored) => stored.and(row))
    .returning('id')
    .executeTakeFirst();
  return isFirst ? pending : taken;
}

export async function finishConsent(context: DeskContext, request: FastifyRequest, state: string, end: PendingConsent) {
  const value = await seal(context, request, state, end);
  await context.store.db.updateTable('verifications').set({ value }).where('id', '=', idOf(state)).execute();
}
