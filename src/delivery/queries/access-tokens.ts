import { decrypt, encrypt } from '../../lib/encryption';
import type { Db } from '../../store/schema';

/** Stores a token for all instances and commands to share. It is encrypted with `secret`, which is never stored. */
export async function saveAccessToken(db: Db, name: string, secret: string, token: string): Promise<void> {
  const sealed = encrypt(token, secret, name);
  await db
    .insertInto('access_tokens')
    .values({ name, sealed })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ sealed }))
    .execute();
}

/** Returns undefined when no token is stored, or when it was encrypted with another secret. */
export async function readAccessToken(db: Db, name: string, secret: string): Promise<string | undefined> {
  const row = await db.selectFrom('access_tokens').select('sealed').where('name', '=', name).executeTakeFirst();
  return row && decrypt(row.sealed, secret, name);
}
