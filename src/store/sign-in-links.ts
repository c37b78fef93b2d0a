import { createHash, randomBytes } from 'node:crypto';
import { type Db, timestamp } from './schema';

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** Only the hash is kept. Hexadecimal, because mail programs drop a link's last character when it is punctuation. */
export async function createLinkToken(db: Db, userId: string, lastsMs: number): Promise<string> {
  const token = randomBytes(24).toString('hex');
  await db
    .insertInto('sign_in_links')
    .values({ token_hash: hashOf(token), user_id: userId, expires_at: timestamp(lastsMs) })
    .execute();
  return token;
}

/** Gives the link's person, to one caller only. */
export async function spendLinkToken(db: Db, token: string): Promise<string | undefined> {
  const link = await db
    .deleteFrom('sign_in_links')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', timestamp())
    .returning('user_id')
    .executeTakeFirst();
  return link?.user_id;
}

export async function dropExpiredSignIns(db: Db): Promise<void> {
  for (const table of ['sign_in_links', 'sessions', 'verifications'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', timestamp()).execute();
  }
}
