import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { type Data, type Sources, textIn } from '../content/data';
import type { Page } from '../content/kinds/pages';
import type { Redirect } from '../content/kinds/redirects';
import { perObject } from '../lib/memo';
import type { Subpage } from '../site/block';
import type { Assets } from '../site/context';
import type { PageMeta } from '../site/seo/head';
import { versionOf } from './version';

/** The data that a build ships besides its code. With it, a server can publish without a bundler. */
export interface Release {
  /** Changes whenever the code or the shipped documents do. */
  id: string;
  assets: Assets;
  /** The scripts and fonts in the build's cache, by address. */
  assetFiles: Record<string, SnapshotFile>;
  /** The documents and media in `content/`. */
  shipped: Sources;
  /** The hash of each of those files, by which a later release is seen to have changed one. */
  shippedHashes: Record<string, string>;
}

/** The published documents that override or add to the shipped files. Null removes a shipped file. */
export type Changes = Record<string, Data | null>;

/** The version of every document, and the hash of every media file, by path. It says all that a render depends on. */
export type Versions = Map<string, string>;

export interface SnapshotFile {
  /** The file's name in the cache. */
  name: string;
  /** It is text, and is kept only as Brotli. */
  compressed?: boolean;
  /** It is drawn when someone first asks for it. */
  onDemand?: boolean;
  /** A page's content security policy. */
  policy?: string;
}

/** A page that is rendered afresh for a request that has one of its `parameters`. */
export interface QueryPage {
  parameters: string[];
  page: Page;
  meta: PageMeta;
}

/** The whole site at one moment. */
export interface Snapshot {
  release: string;
  /** The newest revision that the snapshot includes. */
  head: string | null;
  /** The server's public address when it was rendered, if it had one. */
  address?: string;
  /** When the snapshot goes stale, because a scheduled article appears or a job closes. */
  dueAt?: number;
  versions: Versions;
  files: Map<string, SnapshotFile>;
  queryPages: Map<string, QueryPage>;
  /** The addresses that show a query page for a set query, such as a page of the blog. They are rendered when asked for. */
  subpages: Map<string, Omit<Subpage, 'address'> & { path: string }>;
  redirects: Redirect[];
  shared: Shared;
  assets: Assets;
  articles: ArticleSummary[];
}

export const releaseFile = (build: string) => join(build, 'release.json');

/** Where a build, or a server's DATA_DIR, keeps its snapshot and cache. */
export const siteFolder = (parent: string) => join(parent, 'site');

export const readRelease = async (build: string): Promise<Release> =>
  JSON.parse(await readFile(releaseFile(build), 'utf8'));

export function withChanges(sources: Sources, changes: Changes): Sources {
  const changed = { ...sources, ...changes };
  for (const [file, data] of Object.entries(changes)) if (!data) delete changed[file];
  return changed as Sources;
}

export const isMedia = (file: string) => file.startsWith('media/');

export const documentsIn = perObject(
  (sources: Sources): Sources => Object.fromEntries(Object.entries(sources).filter(([file]) => !isMedia(file))),
);

/** The hash of a media file's bytes, if there is such a file. */
export const mediaHash = (sources: Changes, file: string) => textIn(sources[file], 'hash');

const versionAt = (file: string, data: Data) => (isMedia(file) ? `${data.hash}` : versionOf(data));

const versionsIn = perObject(
  (sources: Sources): Versions => new Map(Object.entries(sources).map(([file, data]) => [file, versionAt(file, data)])),
);

export function versionsWith(sources: Sources, edits: Changes = {}): Versions {
  const versions = new Map(versionsIn(sources));
  for (const [file, data] of Object.entries(edits))
    if (data) versions.set(file, versionAt(file, data));
    else versions.delete(file);
  return versions;
}
