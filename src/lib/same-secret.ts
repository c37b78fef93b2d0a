import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares hashes, so that the time taken says nothing of the secret or its length. */
export const isSameSecret = (offered: string, secret: string) => timingSafeEqual(digest(offered), digest(secret));
