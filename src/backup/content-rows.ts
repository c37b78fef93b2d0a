import type { Data } from '../content/data';
import type { ContentDb } from '../store/content-schema';

/** What a store or a backup holds of the content. Its history comes without data, which might not fit in memory. */
export const readContentRows = async (db: ContentDb) => ({
  names: await db.selectFrom('document_names').selectAll().orderBy('path').execute(),
  revisions: await db
    .selectFrom('revisions')
    .select(['id', 'sequence', 'document', 'path', 'format', 'shipped_hash', 'as_shipped', 'author', 'created_at'])
    .orderBy('sequence')
    .execute(),
  setAside: await db.selectFrom('set_aside').select(['id', 'document', 'author', 'saved_at']).execute(),
  drafts: await db.selectFrom('drafts').selectAll().orderBy('document').execute(),
  schedules: await db.selectFrom('schedules').selectAll().execute(),
  requests: await db.selectFrom('publish_requests').selectAll().execute(),
  library: await db.selectFrom('media_library').selectAll().orderBy('file').execute(),
});

export type ContentRows = Awaited<ReturnType<typeof readContentRows>>;

export type Revision = ContentRows['revisions'][number];

/** A backup's content, with the ids and file names that it will have in the store. */
export interface BackupContent extends ContentRows {
  revisionData(revision: Revision): Promise<string | null>;
  setAsideData(row: ContentRows['setAside'][number]): Promise<string>;
}

/** A document whose newest version is the backup's. That version goes live if the site passes its checks with it. */
export interface Update {
  document: string;
  path: string;
  /** Null removes the document. */
  data: Data | null;
  /** The path at which the store has the document live, if it does. */
  livePath?: string;
}

/** Something that a restore did not leave as one side had it. */
export interface Notice {
  document: string;
  message: string;
}

export const idsOf = (...tables: { id: string }[][]) => new Set(tables.flat().map(({ id }) => id));

/** The last row of each document. */
export const byDocument = <Row extends { document: string }>(rows: Row[]) =>
  new Map(rows.map((row) => [row.document, row]));

export const currentPaths = ({ names }: Pick<ContentRows, 'names'>) =>
  new Map(names.filter(({ is_current }) => is_current).map(({ document, path }) => [document, path]));
