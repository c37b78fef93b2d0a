import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares hashes in constant time, so that timing reveals neither the secret nor its length. */
export const isSameSecret = (offered: string, secret: string) => timingSafeEqual(digest(offered), digest(secret));
