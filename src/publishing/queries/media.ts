import type { ContentDb, LibraryRow } from '../../store/content-schema';

export const listLibrary = (db: ContentDb): Promise<LibraryRow[]> =>
  db.selectFrom('media_library').selectAll().orderBy('added_at', 'desc').orderBy('file').execute();

export const libraryRow = (db: ContentDb, file: string): Promise<LibraryRow | undefined> =>
  db.selectFrom('media_library').selectAll().where('file', '=', file).executeTakeFirst();

/** False if the name is taken. */
export async function addToLibrary(db: ContentDb, row: LibraryRow): Promise<boolean> {
  const added = await db
    .insertInto('media_library')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('file')
    .execute();
  return added.length > 0;
}

/** Inserts the row or, if its file name exists already, updates only the `changed` columns. */
export async function putInLibrary(db: ContentDb, row: LibraryRow, changed: Partial<LibraryRow>): Promise<void> {
  await db
    .insertInto('media_library')
    .values(row)
    .onConflict((conflict) => conflict.column('file').doUpdateSet(changed))
    .execute();
}

/** A file's revisions, oldest first. Files are never renamed, so the path is the id. */
export const revisionsOfFile = (db: ContentDb, file: string) =>
  db
    .selectFrom('revisions')
    .select(['data', 'author', 'created_at'])
    .where('document', '=', file)
    .orderBy('sequence')
    .execute();

export const hasMedia = async (db: ContentDb, hash: string) =>
  Boolean(await db.selectFrom('media_files').select('hash').where('hash', '=', hash).executeTakeFirst());

export async function saveSize(db: ContentDb, picture: string, width: number, content: Buffer): Promise<void> {
  await db
    .insertInto('media_sizes')
    .values({ picture, width, content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const sizesOf = (db: ContentDb, picture: string) =>
  db.selectFrom('media_sizes').select(['width', 'content']).where('picture', '=', picture);

export const readSizes = (db: ContentDb, picture: string) => sizesOf(db, picture).execute();

export const readSize = async (db: ContentDb, picture: string, width: number) =>
  (await sizesOf(db, picture).where('width', '=', width).executeTakeFirst())?.content;

/** A row without a date is left out. It only holds the alt text of a shipped file, which this release may have dropped. */
export const uploadsWithoutRevision = (db: ContentDb) =>
  db
    .selectFrom('media_library')
    .select(['file', 'hash'])
    .where('added_at', '!=', '')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('revisions').select('document').whereRef('document', '=', 'media_library.file'))),
    )
    .execute();
