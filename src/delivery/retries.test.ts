import { expect, test } from 'vitest';
import { outcomeOf } from '../mail/outcome';
import { timestamp } from '../store/schema';
import { pauseAfter, settlementOf } from './retries';

const hour = 60 * 60_000;
const claim = (changes = {}) => ({ attempts: 1, cutOffs: 0, queuedAt: timestamp(), ...changes });
const retry = { kind: 'retry', reason: 'Down.' };

test.for([
  [1, 1000, 2000],
  [4, 8000, 16_000],
  [5000, hour / 2, hour],
])('the wait after attempt %i is spread between %i and %i ms', ([attempts, least, most]) => {
  const waits = Array.from({ length: 50 }, () => settlementOf(claim({ attempts }), retry).retryInMs);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(least);
  expect(Math.max(...waits)).toBeLessThanOrEqual(most);
  expect(new Set(waits).size).toBeGreaterThan(1);
});

test('a destination may ask for a longer wait, but not an endless one', () => {
  expect(settlementOf(claim(), { ...retry, afterMs: 2 * hour }).retryInMs).toBe(2 * hour);
  expect(settlementOf(claim(), { ...retry, afterMs: Number.POSITIVE_INFINITY }).retryInMs).toBe(72 * hour);
});

test('retries go on for three days, and end as unconfirmed if a send may have arrived', () => {
  const after = (hours, changes = {}, outcome = retry) =>
    settlementOf(claim({ queuedAt: timestamp(-hours * hour), attempts: 100, ...changes }), outcome).state;
  expect([after(71), after(73), after(73, { cutOffs: 1 })]).toEqual(['pending', 'failed', 'unconfirmed']);
  expect(after(96, { attempts: 3 })).toBe('pending');
  expect(after(96, {}, { ...retry, pause: 'account' })).toBe('pending');
});

test.for([
  ['account', 0, undefined, 10],
  ['account', 300, undefined, 300],
  ['account', 4 * 86_400, undefined, 900],
  ['rate', 0, undefined, 2],
  ['rate', 300, 45_000, 45],
])('a pause for %s that has lasted %i s, asked for %s ms, waits %i s', ([cause, lasted, afterMs, seconds]) => {
  const { until } = pauseAfter({ ...retry, afterMs }, cause, {
    cause,
    since: timestamp(-lasted * 1000),
    until: timestamp(),
  });
  expect((Date.parse(until) - Date.now()) / 1000).toBeCloseTo(seconds, -1);
});

test('any reason can be stored, and none keeps a secret', async () => {
  const reasonFor = async (reason) =>
    (await outcomeOf({ secrets: ['hunter2'] }, async () => ({ kind: 'failed', reason }))).reason;
  expect(await reasonFor(`a\0b${'c'.repeat(496)}🙏`)).toBe(`a b${'c'.repeat(496)} `);
  expect(await reasonFor('Bad key hunter2.')).toBe('Bad key [secret].');
});
