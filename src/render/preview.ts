import { brotliDecompressSync } from 'node:zlib';
import { decodeAddress, splitAddress } from '../content/addresses';
import type { Content } from '../content/content';
import type { Search } from '../site/blog/search';
import { appearanceOf } from './appearance';
import { type Render, required, type ValueCache } from './job';
import { askedAt, renderAsked } from './query-pages';
import { readSite } from './read-site';
import { renderPages } from './render-pages';
import { contentAt } from './render-site';
import type { Snapshot, SnapshotFile } from './snapshot';

/** What a draft of the site has at one address. `text` is missing for a file that is in the cache's folder. */
export interface Previewed {
  file?: SnapshotFile;
  text?: string;
}

const storedText = (cache: ValueCache, { name }: SnapshotFile) => `${brotliDecompressSync(required(cache.get(name)))}`;

/** A page whose language is off the site can be previewed, so that it can be reviewed before visitors see it. */
function withLanguageAt(address: string, content: Content): Content {
  const lang = Object.values(content.pages).find(({ path }) => path === address)?.lang ?? address.split('/')[1];
  const common = Object.values(content.translations).find((table) => table.hidden && table.lang === lang);
  if (!common) return content;
  return { ...content, translations: { ...content.translations, [common.lang]: { ...common, hidden: false } } };
}

/** Renders one page without the rest, so that a preview is quick even if its draft changes every page. */
export async function previewPage(render: Render, now: number, address: string): Promise<Previewed | undefined> {
  const read = await readSite(render);
  if (!read.content) return {};
  const appearance = await appearanceOf(render, read.content, read);
  const site = contentAt(render, withLanguageAt(address, read.content), read.placeholders, now);
  const { rendered, faults } = await renderPages(render, site, appearance, address);
  const file = rendered.at(-1)?.served;
  if (file) return { file, text: storedText(render.cache, file) };
  return faults.length ? {} : undefined;
}

/** `search` is that of the published site, because a draft is not indexed. */
export function previewIn(
  snapshot: Omit<Snapshot, 'head'> | undefined,
  cache: ValueCache,
  url: string,
  search: Search,
): Previewed {
  const address = decodeAddress(splitAddress(url).path);
  const asked = snapshot && askedAt(snapshot, address, splitAddress(url).search);
  const file = address.startsWith('/assets/') ? undefined : snapshot?.files.get(asked?.path ?? address);
  if (!snapshot || !file?.compressed) return { file };
  return { file, text: asked ? renderAsked(snapshot, asked, search) : storedText(cache, file) };
}
