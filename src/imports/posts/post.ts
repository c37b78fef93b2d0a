import type { RedirectRow } from '../../content/kinds/redirects';

/** A post or a page as its old site had it, whichever program that was. Nothing in it has to meet our rules yet. */
export interface Post {
  /** The same in every export of that site, so that a second import knows the post again. */
  key: string;
  kind: 'article' | 'page';
  /** Plain text, as are `description` and `tags`. Any of them may be empty or long. */
  title: string;
  description: string;
  /** The last part of its old address, decoded. */
  slug: string;
  /** A page's whole old path, which it keeps if it can. */
  path?: string;
  /** A date, or ISO 8601 with an offset. */
  published?: string;
  updated?: string;
  /** Why visitors could not read it, such as "It had a password". Missing if they could. */
  hidden?: string;
  author?: string;
  tags: string[];
  /** As it would be written in `html`. */
  cover?: string;
  /** Every address at which it could be opened, as a path with any query. Relative links in `html` start from the first. */
  addresses: string[];
  /** Other addresses by which posts link to it, which are mended but get no redirect. */
  linkedAs?: string[];
  /**
   * Its text. A video is an `<iframe>`. `<x-todo>{{< chart >}}</x-todo>` stands for what only a person can replace, such
   * as an unknown shortcode, and holds its escaped source.
   */
  html: string;
  /** What the reader changed or left out. */
  notes: { outcome: 'changed' | 'left out' | 'advice'; what: string }[];
}

export interface OldFile {
  path: string;
  addresses: string[];
  alt?: string;
}

/** Adds a line about one post to the import's list. */
export type Note = (outcome: Post['notes'][number]['outcome'] | 'to do', what: string) => void;

/** An old site, ready to be imported. */
export interface OldSite {
  /** Its host names, so that a link with one of them counts as a link within the site. */
  hosts: string[];
  /** Reads the posts one at a time. It is called more than once, and gives the same posts in the same order. */
  posts(): AsyncIterable<Post>;
  /**
   * Finds the file that `address`, as a post's `html` has it, stands for. `path` is in the run's `extra` if there is one,
   * and otherwise in its `source`. `addresses` are the old site's paths for that file.
   */
  fileAt(address: string, post: Post): OldFile | undefined;
  /** Its media library. A file that no post uses is kept too, and is served only if it was public. */
  library?: (OldFile & { isPublic: boolean })[];
  /** Redirects for addresses that are no post's, such as those of archives and feeds. */
  redirects?: RedirectRow[];
}
