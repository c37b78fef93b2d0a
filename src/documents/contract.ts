import type { ArticleSummary } from '../content/articles/library';
import type { Content, Shared } from '../content/content';
import type { Fault } from '../content/fault';
import type { Placeholders } from '../lib/placeholders';
import type { Assets } from '../site/context';

// What the editor's screens and the server say to each other.

export type KindName = Exclude<keyof Content, 'languages'>;

/**
 * `draft`: never published. `changed`: published, with a newer draft. `held`: an article with `draft` or a future
 * `publishAt`.
 */
export type DocumentState = 'published' | 'changed' | 'draft' | 'held' | 'scheduled' | 'failed' | 'removed';

/** Who did something, and when. */
export interface Stamp {
  by: string;
  at: string;
}

export interface Schedule extends Stamp {
  /** The documents that go live with it. */
  together: string[];
  /** The draft has changed since it was scheduled. */
  outdated: boolean;
  failure?: string;
}

export interface DocumentSummary {
  file: string;
  kind: KindName;
  title: string;
  /** Its address on the site, if it has one. */
  path?: string;
  lang?: string;
  /** The date that an article shows. */
  date?: string;
  state: DocumentState;
  /** The last save or publish. A document that is as it was shipped has none. */
  edited?: Stamp;
  schedule?: Schedule;
  /** A release has changed its shipped file since it was edited. */
  overtaken?: boolean;
  /** For a translation, how many texts of its original it lacks. */
  lacking?: number;
}

export interface SiteLink {
  href: string;
  label: string;
  anchors: string[];
}

/** The site as an editor needs it. Drafts count, where they can be read. */
export interface EditorSite {
  shared: Shared;
  assets: Assets;
  placeholders: Placeholders;
  /** The articles that are live. */
  articles: ArticleSummary[];
  links: SiteLink[];
  documents: DocumentSummary[];
  /** Deleted documents, which their history can bring back. */
  removed: DocumentSummary[];
  /** The public port's address. */
  siteUrl: string;
}

/** A text and the id of its version. A save or a publish sends the id, to say which version the person saw. */
export interface Versioned {
  text: string;
  version: string;
}

export interface DocumentStatus extends DocumentSummary {
  version: string;
  hasDraft: boolean;
  isPublished: boolean;
  /** Where visitors find it now. */
  livePath?: string;
  /** The same lines were published in another way after the draft, or its scheduled copy, began. */
  clashes: boolean;
}

/** `text` is the draft, or else what is published. */
export type OpenDocument = DocumentStatus & Versioned;

export interface Watched extends DocumentStatus {
  /** Who else has it open. The person's own other tabs are "You". */
  others: string[];
}

/** With `theirs`, someone else saved first, and this text was only set aside. */
export type Saved = { version: string; theirs?: undefined } | { theirs: Versioned & { by?: string } };

export interface Candidate extends DocumentSummary {
  version: string;
  /** The document in hand cannot go live without it. */
  needed: boolean;
}

/** A fault in a marketer's words. */
export interface ShownFault extends Fault {
  title: string;
  /** Such as "Block 1 (Hero) › Button 2 › Leads to". */
  place: string;
}

export interface Change {
  place: string;
  before?: string;
  after?: string;
  moved?: boolean;
}

export interface Difference {
  file: string;
  title: string;
  isNew: boolean;
  changes: Change[];
}

export interface Move {
  from: string;
  to: string;
}

/** With faults, nothing has changed. */
export interface ValidationResult {
  faults: ShownFault[];
}

export interface Review extends ValidationResult {
  differences: Difference[];
  moves: Move[];
  /** Worth a look, but no bar to publishing. */
  warnings: ShownFault[];
}

export interface HistoryEntry extends Partial<Stamp> {
  id: string;
  event: 'published' | 'renamed' | 'removed' | 'set-aside' | 'shipped';
  /** It is what visitors see now. */
  live: boolean;
}

export const shippedId = 'shipped';

/** One thing to settle before a launch. */
export interface LaunchLine {
  problem: string;
  /** The document's title and the field's label, or else the server's setting. */
  where: string;
  at?: Pick<Fault, 'file' | 'field' | 'line'>;
}
