import type { Kysely } from 'kysely';

/**
 * The editor's tables. Revisions and media are append-only, and no row holds a visitor's data. `document` is a
 * document's id, which a rename does not change, and `data` is JSON.
 */
export interface ContentTables {
  content_migrations: { name: string; applied_at: string };
  document_names: NameRow;
  revisions: RevisionRow;
  drafts: DraftRow;
  /** Drafts that were discarded or replaced, or that arrived after someone else had taken over. */
  set_aside: { id: string; document: string; data: string; author: string; saved_at: string };
  schedules: ScheduleRow;
  publish_requests: RequestRow;
  previews: { token_hash: string; document: string; expires_at: string };
  edit_locks: LockRow;
  media_files: { hash: string; content: Buffer };
  media_library: LibraryRow;
  /** Each width of a picture, as WebP. */
  media_sizes: { picture: string; width: number; content: Buffer };
  replacements: ReplacementRow;
  imported_posts: ImportedPostRow;
  /** What people have answered on the to-do list, as JSON, so that a later import answers the same. */
  imported_answers: { question: string; answer: string };
  /** The library file that each imported file became, by the hash of its bytes as they were given. */
  imported_files: { hash: string; file: string };
  /**
   * Each document that a replacement changed: a row for what was live, its draft and its schedule. `versions` holds the
   * data before and after, compressed, and `version` is the hash of the first.
   */
  replaced_copies: { replacement: string; position: number; document: string; version: string; versions: Buffer };
  /** Rendered pages for a new instance to copy. It stays empty on SQLite, which has one instance. */
  shared_cache: { name: string; value: Buffer };
}

/** The content database, or a transaction on it. */
export type ContentDb = Kysely<ContentTables>;

/**
 * A path that a document has or once had, which says its kind and slug. A document's id is its first path, unless
 * another had that before it. So a shipped document, which has no row until it is edited, has an id too.
 */
export interface NameRow {
  path: string;
  document: string;
  is_current: 0 | 1;
}

export interface RevisionRow {
  id: string;
  /** One more than the highest so far. The writer holds `revisionsLock` from reading that until it commits. */
  sequence: number;
  document: string;
  /** The document's path at the time. */
  path: string;
  /** Null means that the document was removed. */
  data: string | null;
  format: number;
  /** The hash of the shipped file that this revision replaced, if there was one. */
  shipped_hash: string | null;
  /** Whether the revision only put the shipped version back, so that later releases update the document again. */
  as_shipped: 0 | 1;
  author: string;
  created_at: string;
}

/** A document has one draft, which everyone shares. */
export interface DraftRow {
  document: string;
  data: string;
  /** The hash of `data`, by which a list finds it in memory. It is empty in a row that was migrated or restored. */
  version: string;
  /** The version that was published when the draft began. */
  base: string;
  /** The browser tab that saved it last. */
  tab: string;
  author: string;
  saved_at: string;
}

/** A copy of a draft from when it was scheduled, so that later edits are not published by accident. */
export interface ScheduleRow extends Pick<DraftRow, 'document' | 'data' | 'base' | 'author'> {
  /** Shared by the documents that go live together. */
  batch: string;
  due_at: string;
  /** Why the scheduled publish failed. */
  failure: string | null;
}

/** The first two are open. A `scheduled` request waits again if its schedule fails or is cancelled. */
export type RequestState = 'waiting' | 'scheduled' | 'published' | 'discarded' | 'returned' | 'withdrawn';

/** The latest request that someone publish a document's draft. */
export interface RequestRow {
  document: string;
  /** New each time that someone asks, so that a mail is about one asking. */
  id: string;
  author: string;
  note: string;
  /** The version of the draft that was asked for. */
  version: string;
  asked_at: string;
  state: RequestState;
  answered_by: string | null;
  answered_at: string | null;
}

/** The one browser tab that may edit a document, and the tab that has asked to take over. */
export interface LockRow {
  document: string;
  tab: string;
  author: string;
  seen_at: string;
  next_tab: string | null;
  next_author: string | null;
  asked_at: string | null;
}

/**
 * A file's facts and alt text. An upload gets its first revision when it is first published, replaced or deleted. From
 * then on the latest revision says what the file holds, and the row stays even if the file is deleted.
 */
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

/** One use of Find and replace, or the undoing of one. */
export interface ReplacementRow {
  id: string;
  found: string;
  replacement: string;
  places: number;
  documents: number;
  /** The id of the replacement that this one took back. */
  undoes: string | null;
  author: string;
  created_at: string;
}

/** The document that a post of an old site became. */
export interface ImportedPostRow {
  key: string;
  document: string;
  was_public: 0 | 1;
  /** As the import and its to-do list left it. No other version is replaced by a later import, or published in bulk. */
  version: string;
}

export const revisionsLock = 'revisions';
