import type { FastifyReply } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { httpError } from '../desk/procedure';
import { linkLifetimes } from './people';

/** Each counts one attempt under a key, and throws a 429 once there have been too many. */
export const createSignInLimits = () => ({
  byClient: rateLimit(new RateLimiterMemory({ points: 30, duration: 60 })),
  byAddress: rateLimit(new RateLimiterMemory({ points: 5, duration: linkLifetimes.mailed.ms / 1000 })),
});

const rateLimit = (limiter: RateLimiterMemory) => async (key: string, reply: FastifyReply) => {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
    throw httpError(429, `Too many attempts. Try again in ${Math.ceil(msBeforeNext / 60_000)} min.`);
  });
};
