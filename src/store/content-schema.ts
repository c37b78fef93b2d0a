import type { Kysely } from 'kysely';

/** What the editor holds. Revisions, renames and media are only ever added, and no row is about a visitor. */
export interface ContentTables {
  content_migrations: { name: string; applied_at: string };
  revisions: RevisionRow;
  renames: RenameRow;
  drafts: DraftRow;
  /** Drafts that were discarded, or that lost to a colleague's. */
  set_aside: { id: string; path: string; body: string; author: string; saved_at: string };
  schedules: ScheduleRow;
  previews: { token_hash: string; path: string; expires_at: string };
  open_tabs: { tab: string; path: string; author: string; seen_at: string };
  media_files: { hash: string; content: Buffer };
  media_library: LibraryRow;
  /** Each width of a picture, as WebP. */
  media_sizes: { picture: string; width: number; content: Buffer };
}

/** The content database, or a transaction on it. */
export type ContentDb = Kysely<ContentTables>;

export interface RevisionRow {
  id: string;
  /** One more than the highest so far. The writer holds `revisionsLock` from reading that until it commits. */
  sequence: number;
  path: string;
  /** Null says that the document was removed. */
  body: string | null;
  format: number;
  /** The hash of the shipped file that this revision replaced, if there was one. */
  shipped_hash: string | null;
  author: string;
  created_at: string;
}

/** A document took another name. What was kept under the old one until then is its history. */
export interface RenameRow {
  id: string;
  old_path: string;
  new_path: string;
  /** The revision that took the old name off the site, if the document was published. */
  removal: string | null;
  created_at: string;
}

/** A name that a document had after one time and up to another. */
export interface NamePeriod {
  path: string;
  after: string;
  until?: string;
}

/** A document has one draft, which everyone shares. */
export interface DraftRow {
  path: string;
  body: string;
  /** The published text that it began from, if there was one. */
  base: string | null;
  /** The browser tab that saved it last. */
  tab: string;
  author: string;
  saved_at: string;
}

/** A draft as it was when it was scheduled, so that later typing never goes live unseen. */
export interface ScheduleRow extends Pick<DraftRow, 'path' | 'body' | 'base' | 'author'> {
  /** Shared by the documents that go live together. */
  batch: string;
  due_at: string;
  /** Why it did not go live. */
  failure: string | null;
}

/** A file that documents may name. It is published with the first that does. */
export interface LibraryRow {
  /** Its path below `content/`. */
  file: string;
  hash: string;
  bytes: number;
  width: number | null;
  height: number | null;
  /** What a field starts with when the picture is chosen. */
  alt: string;
  added_at: string;
}

export const revisionsLock = 'revisions';
