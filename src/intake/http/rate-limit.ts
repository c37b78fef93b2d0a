import { createHash } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { QueryConfig } from 'pg';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { withinDeadline } from '../../store/deadline';
import type { Store } from '../../store/store';

/** Counts a submission, and gives the seconds that its sender must wait, or 0. */
type Cap = (address: string) => Promise<number>;

const windowSeconds = 60;
/** A lead must not wait long for its count. */
const patienceMs = 1000;

/** Instances that share PostgreSQL share the count. With SQLite, or while PostgreSQL is away, memory will do. */
export function createRateLimit({ pool }: Store, perMinute: number): Cap {
  if (perMinute === 0) return async () => 0;
  const allowance = { points: perMinute, duration: windowSeconds };
  const own = new RateLimiterMemory(allowance);
  // Without the statement's name: behind PgBouncer, the next query may reach a connection that has not prepared it.
  const storeClient = { query: ({ text, values }: QueryConfig) => pool?.query(text, values) };
  const table = { storeClient, storeType: 'pool', tableName: 'rate_limits', tableCreated: true };
  const shared = pool && new RateLimiterPostgres({ ...allowance, ...table });

  return async (address) => {
    const key = createHash('sha256').update(networkOf(address)).digest('base64url');
    const seconds = await secondsToWait(own, key);
    return seconds || (shared ? withinDeadline(secondsToWait(shared, key), patienceMs).catch(() => 0) : 0);
  };
}

async function secondsToWait(limiter: RateLimiterAbstract, key: string): Promise<number> {
  try {
    await limiter.consume(key);
    return 0;
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    if (seconds <= 2 * windowSeconds) return seconds;
    // The clock has been set back, and this window would last until it caught up.
    await limiter.delete(key);
    return 0;
  }
}

/** The key that a client is rate-limited by: its IPv4 address, or its IPv6 /64, since one subscriber has a whole /64. */
export function networkOf(client: string): string {
  // The value comes from a proxy's header, so it may be any text.
  if (client.length > 100) return client.slice(0, 100);
  // Some proxies add the client's port, as in 192.0.2.1:443 and [2001:db8::1]:443.
  const host = client.replace(/^\[(.*)\].*|(\.\d+):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return host;
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
