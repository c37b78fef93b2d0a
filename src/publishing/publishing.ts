import { type Data, type Sources, sameData } from '../content/data';
import { ContentError, type Fault } from '../content/fault';
import { buildFolder } from '../render/build-folder';
import { cachedFile, writeAtomic } from '../render/file-cache';
import type { Job } from '../render/job';
import { pictureId, sizeName } from '../render/media/sizes';
import { type RendererProcess, rendererProcess } from '../render/renderer-process';
import { type Changes, isMedia, type Release, readRelease, siteFolder, versionsWith } from '../render/snapshot';
import { versionOf } from '../render/version';
import type { Settings } from '../settings/settings';
import type { ContentDb } from '../store/content-schema';
import type { Store } from '../store/store';
import { listRemovalFaults } from './lists';
import { realOrigin, withAddress } from './public-address';
import { type Published, readPublished, withMedia } from './published';
import { readSizes } from './queries/media';
import type { Rename } from './queries/names';
import { appendRevisions, readMedia } from './queries/revisions';

/** A release, the place where its snapshots go, and the process that renders them. */
export interface Installation {
  build: string;
  release: Release;
  dataDir: string;
  renderer: RendererProcess;
  /** The server's public address, which pages use while the company's is still the example. */
  address?: string;
  /** Cache folders that hold media which is not in the store yet. */
  mediaFolders?: string[];
}

/** The settings that rendered pages depend on. */
export type SiteSettings = Partial<Pick<Settings, 'timeZone' | 'siteUrl'>>;

export async function openInstallation(
  dataDir: string,
  build = buildFolder(),
  { timeZone, siteUrl }: SiteSettings = {},
): Promise<Installation> {
  const release = await readRelease(build).catch(() => {
    throw new Error(`${build} holds no whole build. Run "npm run build".`);
  });
  const { id, assets, assetFiles } = release;
  const options = { release: { id, assets, assetFiles }, folder: siteFolder(dataDir), buildFolder: siteFolder(build) };
  const renderer = rendererProcess(build, { ...options, timeZone });
  return { build, release, dataDir, renderer, address: realOrigin(siteUrl) };
}

async function copyToCache({ content }: Store, folder: string, hash: string): Promise<void> {
  const bytes = await readMedia(content, hash);
  if (!bytes) return;
  const sizes = await readSizes(content, pictureId(hash));
  await Promise.all(
    sizes.map((size) => writeAtomic(cachedFile(folder, sizeName(pictureId(hash), size.width)), size.content)),
  );
  await writeAtomic(cachedFile(folder, hash), bytes);
}

/** The renderer's job for these sources with these edits. Without a store, it uses only the media in the cache. */
export function jobFor(sources: Sources, given: Changes, site: Installation, store?: Store): Job {
  const vendor = given['vendor.yaml'] === undefined ? sources['vendor.yaml'] : given['vendor.yaml'];
  const edits: Changes = vendor ? { ...given, 'vendor.yaml': withAddress(vendor, site.address) } : given;
  return {
    versions: versionsWith(sources, edits),
    now: Date.now(),
    mediaFolders: site.mediaFolders,
    readDocuments: async (files) => files.map((file) => JSON.stringify(edits[file] ?? sources[file])),
    async fetchMedia(hashes) {
      if (store) for (const hash of new Set(hashes)) await copyToCache(store, siteFolder(site.dataDir), hash);
    },
  };
}

/** Drops edits that change nothing. An unchanged overtaken document stays in, to record the choice to keep it. */
export const realEdits = (edits: Changes, { sources, library, overtaken }: Published): Changes =>
  Object.fromEntries(
    Object.entries(edits).filter(
      ([file, data]) => versionOf(data) !== versionOf(sources[file]) || overtaken.includes(file) || library[file],
    ),
  );

async function faultsOf(site: Installation, sources: Sources, edits: Changes, store?: Store): Promise<Fault[]> {
  const faults = await site.renderer.check(jobFor(sources, edits, site, store));
  return store ? [...(await listRemovalFaults(store.db, edits)), ...faults] : faults;
}

/** Returns the faults that would stop these edits from being published. */
export const checkEdits = (site: Installation, published: Published, edits: Changes, store?: Store): Promise<Fault[]> =>
  faultsOf(site, published.sources, withMedia(edits, published), store);

/**
 * The versions that a publish records. An upload that is replaced or deleted before it has a revision gets one first.
 * Files come before documents, so that a document's version is never older than its pictures.
 */
function versionsToRecord(changed: Changes, { library }: Published): [string, Data | null][] {
  const entries = Object.entries(changed);
  const files = entries.filter(([path]) => isMedia(path));
  const earlier = Object.entries(library).filter(([path, data]) => path in changed && !sameData(data, changed[path]));
  return [...earlier, ...files, ...entries.filter(([path]) => !isMedia(path))];
}

export type Edits = Changes | ((published: Published) => Changes | Promise<Changes>);

/**
 * Publishes the edits atomically, with any library files that they use, and returns the files that changed. If `edits`
 * is a function of what is published, it is called again when someone else publishes first. `Site.refresh` serves them.
 */
export async function publishEdits(
  site: Installation,
  store: Store,
  author: string,
  edits: Edits,
  alongside?: (trx: ContentDb, files: string[]) => Promise<void>,
  rename?: Rename,
): Promise<string[]> {
  for (;;) {
    const published = await readPublished(store, site.release);
    const changed = realEdits(
      withMedia(typeof edits === 'function' ? await edits(published) : edits, published),
      published,
    );
    const files = Object.keys(changed);
    if (files.length === 0) return [];

    const faults = await faultsOf(site, published.sources, changed, store);
    if (faults.length) throw new ContentError(faults);
    const revisions = versionsToRecord(changed, published).map(([path, data]) => ({
      path,
      data,
      author,
      shipped_hash: site.release.shippedHashes[path] ?? null,
      as_shipped: versionOf(data) === versionOf(site.release.shipped[path]) ? (1 as const) : (0 as const),
    }));
    const head = await appendRevisions(store, published.head, revisions, {
      alongside: async (trx) => alongside?.(trx, files),
      rename,
    });
    if (head) return files;
  }
}
