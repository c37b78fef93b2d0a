import { Readable } from 'node:stream';
import { summaryOf } from '../content/articles/library';
import { type Content, sharedOf } from '../content/content';
import type { Fault } from '../content/fault';
import { readContent } from '../content/read-content';
import { blocks } from '../site/blocks';
import { appearanceOf } from './appearance';
import { missingForms } from './check-forms';
import { checkSite } from './check-site';
import { type FileCache, openFileCache } from './file-cache';
import { locateFaults } from './locate';
import { cacheMedia, mediaInUse } from './media/site-media';
import { contentSecurityPolicy } from './policy';
import type { RenderedPage } from './render-pages';
import { renderSite } from './render-site';
import type { SiteFile } from './site-files';
import { type Changes, documentsIn, type Release, type Snapshot, withChanges } from './snapshot';
import { tagHosts } from './tag-hosts';
import { changesAfter, laterFaults } from './timed-changes';

export interface PublishTask {
  release: Release;
  changes: Changes;
  /** The cache to write to. The caches in `otherFolders` are only read. */
  folder: string;
  otherFolders: string[];
  now: number;
  /**
   * `check` only looks for faults. `draft` renders what it can despite faults, and skips compression and share images.
   */
  mode?: 'check' | 'draft';
}

export interface SnapshotResult {
  faults: Fault[];
  snapshot?: Snapshot;
}

/** Checks the whole site and renders what changed. The build, the dev server and every publish come through here. */
export async function makeSnapshot({
  release,
  changes,
  folder,
  otherFolders,
  now,
  mode,
}: PublishTask): Promise<SnapshotResult> {
  const cache = openFileCache(folder, otherFolders, release.id);
  const sources = withChanges(release.shipped, changes);
  const readAt = (time: number) => readContent(documentsIn(sources), blocks.schema, cache.memoize, time);
  const { content: documents, placeholders, faults } = readAt(now);
  faults.push(...missingForms(sources));
  const isFinal = mode !== 'draft';
  // Stops here, because broken links to an unreadable document would bury the real fault.
  if (!documents || (faults.length && isFinal)) return { faults };

  const media = mediaInUse(sources);
  const appearance = await appearanceOf(documents.brand, release.assets, media, cache);
  const inputs = { sources, placeholders, appearance, memoize: cache.memoize };
  const site = renderSite(documents, now, inputs);
  const { content, live, rendered, generated } = site;
  const timedChanges = changesAfter(now, content);

  faults.push(...(faults.length ? locateFaults(site.pageFaults, sources, placeholders) : checkSite(site, inputs)));
  if (!faults.length && isFinal) {
    const faultsAt = (time: number) => checkSite(renderSite(readAt(time).content ?? documents, time, inputs), inputs);
    faults.push(...laterFaults(timedChanges, faultsAt));
  }
  if (mode === 'check' || (faults.length && isFinal)) return { faults };

  const mediaFiles = await cacheMedia(cache, media, new Set(site.linked.keys()));
  const [otherFiles, pageFiles] = await Promise.all([
    cacheSiteFiles(cache, generated, isFinal),
    cachePages(cache, rendered, content, isFinal),
  ]);
  const snapshot: Snapshot = {
    release: release.id,
    head: null,
    changes,
    dueAt: timedChanges[0]?.time,
    files: { ...cacheAssets(cache, release), ...mediaFiles, ...otherFiles, ...pageFiles },
    media,
    redirects: content.redirects,
    shared: sharedOf(content),
    assets: appearance.assets,
    articles: live.map(summaryOf),
    queryPages: queryPages(rendered),
    used: [...cache.used],
  };
  return { faults, snapshot };
}

type Files = Snapshot['files'];

function cacheAssets(cache: FileCache, { assetFiles }: Release): Files {
  const files: Files = {};
  for (const [address, name] of Object.entries(assetFiles)) {
    cache.adopt(name);
    files[address] = { name, compressed: cache.adopt(`${name}.br`) && cache.adopt(`${name}.gz`) };
  }
  return files;
}

async function cacheSiteFiles(cache: FileCache, generated: Record<string, SiteFile>, isFinal: boolean): Promise<Files> {
  const files: Files = {};
  for (const [address, file] of Object.entries(generated)) {
    if ('text' in file) files[address] = { name: await cache.put(file.text(), isFinal), compressed: isFinal };
    else if (isFinal || !address.startsWith('/share/'))
      files[address] = { name: await cache.putDerived(file.inputs, file.draw) };
  }
  return files;
}

async function cachePages(
  cache: FileCache,
  pages: RenderedPage[],
  { vendor }: Content,
  compressed: boolean,
): Promise<Files> {
  const cachePage = async ({ path, html, outline }: RenderedPage) => {
    const policy = contentSecurityPolicy(outline.inlineScripts, tagHosts(vendor));
    return [path, { name: await cache.put(html, compressed), compressed, policy }];
  };
  // A few at a time, because each compressor holds megabytes until its page is done.
  return Object.fromEntries(await Readable.from(pages).map(cachePage, { concurrency: 2 }).toArray());
}

const queryPages = (pages: RenderedPage[]): Snapshot['queryPages'] =>
  Object.fromEntries(
    pages.flatMap(({ path, page, meta }) => {
      const parameters = page?.blocks.flatMap(({ type }) => blocks.find(type)?.readsQuery ?? []) ?? [];
      return page && parameters.length ? [[path, { parameters, page, meta }]] : [];
    }),
  );
