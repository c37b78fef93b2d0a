import type { ContentDb, ContentTables } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

const current = (db: ContentDb) => db.selectFrom('previews').selectAll().where('expires_at', '>', timestamp());

export async function addPreview(db: ContentDb, preview: ContentTables['previews']): Promise<void> {
  await db.deleteFrom('previews').where('expires_at', '<=', timestamp()).execute();
  await db.insertInto('previews').values(preview).execute();
}

export const findPreview = (db: ContentDb, tokenHash: string) =>
  current(db).where('token_hash', '=', tokenHash).executeTakeFirst();

export const countPreviews = async (db: ContentDb, document: string) =>
  (await current(db).where('document', '=', document).execute()).length;

export async function deletePreviews(db: ContentDb, document: string): Promise<void> {
  await db.deleteFrom('previews').where('document', '=', document).execute();
}
