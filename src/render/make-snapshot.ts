import { brotliCompressSync } from 'node:zlib';
import { brotliAt } from '../lib/brotli';
import { perObject } from '../lib/memo';
import type { Appearance } from './appearance';
import { brotliName, hashOf } from './file-cache';
import type { Render } from './job';
import type { ReadSite } from './read-site';
import type { RenderedPage } from './render-pages';
import type { RenderedSite } from './render-site';
import type { SiteFile } from './site-files';
import type { SnapshotFile } from './snapshot';
import type { SearchedPage, WholeSnapshot } from './snapshot-rows';

async function cacheSiteFile({ cache, files }: Render, file: SiteFile): Promise<SnapshotFile> {
  if ('draw' in file) return { name: await files.putDerived(file.inputs, () => file.draw(files)) };
  const bytes = Buffer.from(file.text());
  const name = hashOf(bytes);
  // The quickest setting, because a large feed would delay the publish. The server compresses it better later.
  cache.put(name, brotliCompressSync(bytes, brotliAt(1, bytes)));
  return { name, compressed: true };
}

function adoptAssets({ release, files }: Render): string[] {
  const names = Object.values(release.assetFiles).map(({ name, compressed }) => (compressed ? brotliName(name) : name));
  return names.filter(files.adopt);
}

const searchedOf = perObject(
  ({ meta: { title, description }, article, text }: RenderedPage): SearchedPage => ({
    title,
    description,
    tags: article?.tags,
    text,
  }),
);

/** Lists all that a rendered site serves, and makes the files that are not pages. */
export async function makeSnapshot(
  render: Render,
  { reads }: ReadSite,
  { assets, media, drawn }: Appearance,
  { shared, library, rendered, generated, links, subpages }: RenderedSite,
): Promise<Omit<WholeSnapshot, 'head'>> {
  const { release, versions, memo } = render;
  const files = new Map(Object.entries(release.assetFiles));
  const used = new Map([['assets', memo('release assets', [], () => adoptAssets(render))]]).set('drawn', drawn);
  const [queryPages, searched]: [WholeSnapshot['queryPages'], WholeSnapshot['searched']] = [new Map(), new Map()];

  for (const read of reads) used.set(read.file, read.used);
  for (const [address, cached] of media) {
    used.set(address, cached.used);
    // A media file is public only while a link or a redirect leads to it.
    if (links.linkedMedia().has(address)) for (const [at, file] of cached.files) files.set(at, file);
  }
  for (const [address, source] of Object.entries(generated)) {
    const file = await memo(`file ${address}`, source.inputs, () => cacheSiteFile(render, source));
    files.set(address, file);
    used.set(address, [file.name]);
  }
  for (const page of rendered) {
    const { path, share, queryPage } = page;
    files.set(path, page.served);
    used.set(path, page.used);
    if (share) files.set(share.address, share.file);
    if (queryPage) queryPages.set(path, queryPage);
    if (!page.meta.unlisted) searched.set(path, searchedOf(page));
  }
  return {
    release: release.id,
    versions,
    files,
    queryPages,
    subpages,
    searched,
    used,
    redirects: links.redirects,
    shared,
    assets,
    articles: library.summaries,
  };
}
