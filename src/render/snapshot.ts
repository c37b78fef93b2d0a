import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared, Sources } from '../content/content';
import type { Page } from '../content/kinds/pages';
import type { Redirect } from '../content/kinds/redirects';
import type { Assets } from '../site/context';
import type { PageMeta } from '../site/seo/head';
import { writeAtomicSync } from './file-cache';

/** What a build holds besides its program: all that publishing needs, with no bundler. */
export interface Release {
  /** Changes whenever the code or the shipped documents do. */
  id: string;
  assets: Assets;
  /** The names on the build's cache of the scripts and fonts, by address. */
  assetFiles: Record<string, string>;
  /** The files in `content/`. The text of a file in `media/` is the hash of its bytes. */
  shipped: Sources;
}

/** What the store holds in place of shipped files. Null removes one. */
export type Changes = Record<string, string | null>;

export interface SnapshotFile {
  /** Its name in the cache. */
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
  /** The id of the newest revision in it. */
  head: string | null;
  changes: Changes;
  /** When an article that waits for its time, or a job that closes, makes this snapshot stale. */
  dueAt?: number;
  files: Record<string, SnapshotFile>;
  /** The name in the cache of each file that a document names, by address. Only those in `files` are public. */
  media: Record<string, string>;
  redirects: Redirect[];
  shared: Shared;
  assets: Assets;
  articles: ArticleSummary[];
  queryPages: Record<string, QueryPage>;
  /** Every file in the cache that it was made from or serves. */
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
  Object.fromEntries(Object.entries({ ...shipped, ...changes }).filter(([, text]) => text !== null)) as Sources;

export const isMedia = (file: string) => file.startsWith('media/');

export const documentsIn = (sources: Sources): Sources =>
  Object.fromEntries(Object.entries(sources).filter(([file]) => !isMedia(file)));
