import type { Kysely } from 'kysely';

/** The editor's tables. Revisions, renames and media are append-only, and no row holds a visitor's data. */
export interface ContentTables {
  content_migrations: { name: string; applied_at: string };
  revisions: RevisionRow;
  renames: RenameRow;
  drafts: DraftRow;
  /** Drafts that were discarded, or replaced by a colleague's draft. */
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
  /** Null means that the document was removed. */
  body: string | null;
  format: number;
  /** The hash of the shipped file that this revision replaced, if there was one. */
  shipped_hash: string | null;
  author: string;
  created_at: string;
}

/** Records that a document was renamed. Rows stored under the old path before then belong to its history. */
export interface RenameRow {
  id: string;
  old_path: string;
  new_path: string;
  /** The revision that took the old name off the site, if the document was published. */
  removal: string | null;
  created_at: string;
}

/** A path that a document had, and the period during which it had that path. */
export interface NamePeriod {
  path: string;
  after: string;
  until?: string;
}

/** A document has one draft, which everyone shares. */
export interface DraftRow {
  path: string;
  body: string;
  /** The published text that the draft started from, if there was any. */
  base: string | null;
  /** The browser tab that saved it last. */
  tab: string;
  author: string;
  saved_at: string;
}

/** A copy of a draft from when it was scheduled, so that later edits are not published by accident. */
export interface ScheduleRow extends Pick<DraftRow, 'path' | 'body' | 'base' | 'author'> {
  /** Shared by the documents that go live together. */
  batch: string;
  due_at: string;
  /** Why the scheduled publish failed. */
  failure: string | null;
}

/** A file in the media library. It is published together with the first document that refers to it. */
export interface LibraryRow {
  /** The path relative to `content/`. */
  file: string;
  hash: string;
  bytes: number;
  width: number | null;
  height: number | null;
  /** The default alternative text, which is copied into a field when the picture is chosen. */
  alt: string;
  added_at: string;
}

export const revisionsLock = 'revisions';
