import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import type { Db } from '../../store/schema';

/** Stores a token for all instances and commands to share. It is encrypted with `secret`, which is never stored. */
export async function saveAccessToken(db: Db, name: string, secret: string, token: string): Promise<void> {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', keyOf(secret), nonce);
  const text = Buffer.concat([cipher.update(token), cipher.final()]);
  const sealed = Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64');
  await db
    .insertInto('access_tokens')
    .values({ name, sealed })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ sealed }))
    .execute();
}

/** Returns undefined when no token is stored, or when it was encrypted with another secret. */
export async function readAccessToken(db: Db, name: string, secret: string): Promise<string | undefined> {
  const row = await db.selectFrom('access_tokens').select('sealed').where('name', '=', name).executeTakeFirst();
  if (!row) return undefined;
  const sealed = Buffer.from(row.sealed, 'base64');
  try {
    const decipher = createDecipheriv('aes-256-gcm', keyOf(secret), sealed.subarray(0, 12));
    decipher.setAuthTag(sealed.subarray(12, 28));
    return Buffer.concat([decipher.update(sealed.subarray(28)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

const keyOf = (secret: string) => createHash('sha256').update(secret).digest();
