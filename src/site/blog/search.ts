/** An excerpt as alternating strings: plain text at even indexes, and matching words at odd ones. */
export type Passage = string[];

export interface Match {
  title: string;
  description: string;
  /** Undefined when only the title or a tag matches. */
  passage?: Passage;
}

/** The server's search, as a page sees it. */
export type Search = (query: string) => {
  /** The address of every page that matches, best first. */
  paths: string[];
  /** The corrected query, if a misspelling was fixed. */
  corrected?: string;
  describe(path: string): Match | undefined;
};
