import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { type Data, type Sources, textIn } from '../content/data';
import type { Page } from '../content/kinds/pages';
import type { Redirect } from '../content/kinds/redirects';
import type { Assets } from '../site/context';
import type { PageMeta } from '../site/seo/head';
import { writeAtomicSync } from './file-cache';

/** The data that a build ships besides its code. With it, a server can publish without a bundler. */
export interface Release {
  /** Changes whenever the code or the shipped documents do. */
  id: string;
  assets: Assets;
  /** The names of the scripts and fonts in the build's cache, keyed by address. */
  assetFiles: Record<string, string>;
  /** The documents and media in `content/`. */
  shipped: Sources;
  /** The hash of each of those files, by which a later release is seen to have changed one. */
  shippedHashes: Record<string, string>;
}

/** The published documents that override or add to the shipped files. Null removes a shipped file. */
export type Changes = Record<string, Data | null>;

export interface SnapshotFile {
  /** The file's name in the cache. */
  name: string;
  compressed?: boolean;
  /** A page's content security policy. */
  policy?: string;
}

/** A page that is rendered afresh for a request that has one of its `parameters`. */
export interface QueryPage {
  parameters: string[];
  page: Page;
  meta: PageMeta;
}

/** The whole site at one moment. Replacing this one file is what publishes. */
export interface Snapshot {
  release: string;
  /** The id of the newest revision that the snapshot includes. */
  head: string | null;
  changes: Changes;
  /** When the snapshot goes stale, because a scheduled article appears or a job closes. */
  dueAt?: number;
  files: Record<string, SnapshotFile>;
  /** The cache name of each media file that a document refers to, by address. Only those also in `files` are public. */
  media: Record<string, string>;
  redirects: Redirect[];
  shared: Shared;
  assets: Assets;
  articles: ArticleSummary[];
  queryPages: Record<string, QueryPage>;
  /** Every cached file that the snapshot serves or was made from. Pruning keeps these files. */
  used: string[];
}

export const releaseFile = (build: string) => join(build, 'release.json');

/** Where a build, or a server's DATA_DIR, keeps its snapshot and cache. */
export const siteFolder = (parent: string) => join(parent, 'site');

const snapshotFile = (folder: string) => join(folder, 'snapshot.json');

export const readRelease = async (build: string): Promise<Release> =>
  JSON.parse(await readFile(releaseFile(build), 'utf8'));

export const readSnapshot = async (folder: string): Promise<Snapshot> =>
  JSON.parse(await readFile(snapshotFile(folder), 'utf8'));

export const writeSnapshot = (folder: string, snapshot: Snapshot) =>
  writeAtomicSync(snapshotFile(folder), JSON.stringify(snapshot));

export const withChanges = (shipped: Sources, changes: Changes): Sources =>
  Object.fromEntries(Object.entries({ ...shipped, ...changes }).filter(([, data]) => data !== null)) as Sources;

export const isMedia = (file: string) => file.startsWith('media/');

export const documentsIn = (sources: Sources): Sources =>
  Object.fromEntries(Object.entries(sources).filter(([file]) => !isMedia(file)));

/** The hash of a media file's bytes, if there is such a file. */
export const mediaHash = (sources: Changes, file: string) => textIn(sources[file], 'hash');
