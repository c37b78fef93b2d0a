import { createHash } from 'node:crypto';
import type { QueryConfig } from 'pg';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { networkOf } from '../../http/network';
import { withinDeadline } from '../../store/deadline';
import type { Store } from '../../store/store';

/** Counts a submission, and returns the seconds that its sender must wait, or 0. */
type RateLimit = (address: string) => Promise<number>;

const windowSeconds = 60;
/** If PostgreSQL has not counted a submission in this time, the submission is allowed. */
const timeoutMs = 1000;

/** Every instance counts in memory. Instances on PostgreSQL also share a count there, while it is available. */
export function createRateLimit({ pool }: Store, perMinute: number): RateLimit {
  if (perMinute === 0) return async () => 0;
  const limit = { points: perMinute, duration: windowSeconds };
  const local = new RateLimiterMemory(limit);
  // The prepared statement's name is dropped: behind PgBouncer, the next query may get a connection that lacks it.
  const storeClient = { query: ({ text, values }: QueryConfig) => pool?.query(text, values) };
  const table = { storeClient, storeType: 'pool', tableName: 'rate_limits', tableCreated: true };
  const shared = pool && new RateLimiterPostgres({ ...limit, ...table });

  return async (address) => {
    const key = createHash('sha256').update(networkOf(address)).digest('base64url');
    const seconds = await secondsToWait(local, key);
    return seconds || (shared ? withinDeadline(secondsToWait(shared, key), timeoutMs).catch(() => 0) : 0);
  };
}

async function secondsToWait(limiter: RateLimiterAbstract, key: string): Promise<number> {
  try {
    await limiter.consume(key);
    return 0;
  } catch (rejection) {
    if (!(rejection instanceof RateLimiterRes)) throw rejection;
    const seconds = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
    if (seconds <= 2 * windowSeconds) return seconds;
    // Such a long wait means that the system clock was set back, so the count starts again.
    await limiter.delete(key);
    return 0;
  }
}
