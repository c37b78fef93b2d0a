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
  /** The cache to write on, and those to take finished files from. */
  folder: string;
  otherFolders: string[];
  now: number;
  /** `check` only looks for faults. `draft` gives every page that it can despite them, and skips the slow work. */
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
  const { content: read, placeholders, faults } = readAt(now);
  faults.push(...missingForms(sources));
  const finished = mode !== 'draft';
  // Stops here, because broken links to an unreadable document would bury the real fault.
  if (!read || (faults.length && finished)) return { faults };

  const media = mediaInUse(sources);
  const look = await appearanceOf(read.brand, release.assets, media, cache);
  const materials = { sources, placeholders, look, remember: cache.memoize };
  const site = renderSite(read, now, materials);
  const { content, live, rendered, generated } = site;
  const timedChanges = changesAfter(now, content);

  faults.push(...(faults.length ? locateFaults(site.pageFaults, sources, placeholders) : checkSite(site, materials)));
  if (!faults.length && finished) {
    const faultsAt = (time: number) => checkSite(renderSite(readAt(time).content ?? read, time, materials), materials);
    faults.push(...laterFaults(timedChanges, faultsAt));
  }
  if (mode === 'check' || (faults.length && finished)) return { faults };

  const mediaFiles = await cacheMedia(cache, media, new Set(site.linked.keys()));
  const [otherFiles, pageFiles] = await Promise.all([
    keepSiteFiles(cache, generated, finished),
    keepPages(cache, rendered, content, finished),
  ]);
  const snapshot: Snapshot = {
    release: release.id,
    head: null,
    changes,
    dueAt: timedChanges[0]?.time,
    files: { ...keepAssets(cache, release), ...mediaFiles, ...otherFiles, ...pageFiles },
    media,
    redirects: content.redirects,
    shared: sharedOf(content),
    assets: look.assets,
    articles: live.map(summaryOf),
    queryPages: queryPages(rendered),
    used: [...cache.used],
  };
  return { faults, snapshot };
}

type Files = Snapshot['files'];

function keepAssets(cache: FileCache, { assetFiles }: Release): Files {
  const files: Files = {};
  for (const [address, name] of Object.entries(assetFiles)) {
    cache.adopt(name);
    files[address] = { name, compressed: cache.adopt(`${name}.br`) && cache.adopt(`${name}.gz`) };
  }
  return files;
}

async function keepSiteFiles(cache: FileCache, generated: Record<string, SiteFile>, finished: boolean): Promise<Files> {
  const files: Files = {};
  for (const [address, file] of Object.entries(generated)) {
    if ('text' in file) files[address] = { name: await cache.put(file.text(), finished), compressed: finished };
    else if (finished || !address.startsWith('/share/'))
      files[address] = { name: await cache.putDerived(file.inputs, file.draw) };
  }
  return files;
}

async function keepPages(
  cache: FileCache,
  pages: RenderedPage[],
  { vendor }: Content,
  compressed: boolean,
): Promise<Files> {
  const keep = async ({ path, html, outline }: RenderedPage) => {
    const policy = contentSecurityPolicy(outline.inlineScripts, tagHosts(vendor));
    return [path, { name: await cache.put(html, compressed), compressed, policy }];
  };
  // A few at a time, because each compressor holds megabytes until its page is done.
  return Object.fromEntries(await Readable.from(pages).map(keep, { concurrency: 2 }).toArray());
}

const queryPages = (pages: RenderedPage[]): Snapshot['queryPages'] =>
  Object.fromEntries(
    pages.flatMap(({ path, page, meta }) => {
      const parameters = page?.blocks.flatMap(({ type }) => blocks.find(type)?.readsQuery ?? []) ?? [];
      return page && parameters.length ? [[path, { parameters, page, meta }]] : [];
    }),
  );
