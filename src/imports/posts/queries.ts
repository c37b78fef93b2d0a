import { currentNames } from '../../publishing/queries/names';
import type { ContentDb, ImportedPostRow } from '../../store/content-schema';

/** Every imported post, with its document's present path. */
export const listImported = (db: ContentDb) =>
  db
    .selectFrom('imported_posts')
    .innerJoin(currentNames(db).as('names'), 'names.document', 'imported_posts.document')
    .selectAll('imported_posts')
    .select('path')
    .orderBy('path')
    .execute();

export const findImported = (db: ContentDb, by: 'key' | 'document', value: string) =>
  db.selectFrom('imported_posts').selectAll().where(by, '=', value).executeTakeFirst();

export async function saveImported(db: ContentDb, row: ImportedPostRow): Promise<void> {
  await db
    .insertInto('imported_posts')
    .values(row)
    .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
    .execute();
}

export const findImportedFile = async (db: ContentDb, hash: string) =>
  (await db.selectFrom('imported_files').select('file').where('hash', '=', hash).executeTakeFirst())?.file;

export async function saveImportedFile(db: ContentDb, hash: string, file: string): Promise<void> {
  await db
    .insertInto('imported_files')
    .values({ hash, file })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The paths that a document has or had, whether it is published, a draft or deleted. */
export const namesInUse = async (db: ContentDb) =>
  (await db.selectFrom('document_names').select('path').execute()).map(({ path }) => path);

export const draftPaths = async (db: ContentDb) =>
  (await currentNames(db).where('document', 'in', db.selectFrom('drafts').select('document')).execute()).map(
    ({ path }) => path,
  );
