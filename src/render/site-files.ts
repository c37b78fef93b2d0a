import type { Library } from '../content/articles/library';
import type { Content } from '../content/content';
import { trialKitPath } from '../content/kinds/trial-kit';
import { initialOf } from '../content/kinds/vendor';
import { type Memo, perObject } from '../lib/memo';
import { kolamIcon } from '../site/art/kolam-icon';
import { blogPath, feedPath } from '../site/blog/addresses';
import type { Appearance } from './appearance';
import { llmsTxt, robotsTxt, sitemap, sitemapPath } from './crawler-files';
import { iconPng, wrappedIcon } from './favicon';
import { rssFeed } from './feed';
import type { FileCache } from './file-cache';
import type { RenderedPage } from './render-pages';
import { securityTxt, securityTxtPath } from './security-txt';
import { initialIcon } from './share-image';
import { trialKitWorkbook } from './trial-kit/workbook';

/** A file is made again only when its `inputs` change. Those of a drawn file also name it in the cache. */
export type SiteFile = { inputs: unknown[] } & ({ text(): string } | { draw(cache: FileCache): Promise<Buffer> });

/** All that the sitemap and llms.txt say of a page. */
const listingOf = perObject(({ path, meta, article }: RenderedPage) =>
  JSON.stringify([path, meta.title, meta.description, article?.updated, article?.published]),
);

/** The files that are made from documents but are not pages, by address. */
export function siteFiles(
  memo: Memo,
  content: Content,
  { summaries }: Library,
  pages: RenderedPage[],
  { palette, logo, icon: ownIcon }: Appearance['look'],
): Record<string, SiteFile> {
  const { vendor, trialKit, authors, words, tags } = content;
  const initial = logo && initialOf(vendor.name);
  const standIn = async () => (initial ? initialIcon(initial, palette.brand) : Buffer.from(kolamIcon(palette.brand)));
  const listed = pages.filter(({ meta }) => !meta.unlisted);
  const listings = [vendor, ...listed.map(listingOf)];
  const blog = pages.find(({ path }) => path === blogPath)?.meta.description;
  const icon = (size: number): SiteFile => ({
    inputs: ['icon', size, ownIcon ?? palette.brand, initial],
    draw: async (cache) => iconPng(ownIcon ? `${cache.find(ownIcon)}` : await standIn(), size),
  });
  return {
    '/favicon.svg': ownIcon
      ? { inputs: ['icon', ownIcon], draw: (cache) => wrappedIcon(`${cache.find(ownIcon)}`) }
      : { inputs: ['icon', palette.brand, initial], draw: standIn },
    '/favicon.ico': icon(48),
    '/apple-touch-icon.png': icon(180),
    [securityTxtPath]: { inputs: [securityTxt(content)], text: () => securityTxt(content) },
    [feedPath]: {
      inputs: [vendor, authors, words, tags, blog, summaries],
      text: () => rssFeed(content, summaries, memo),
    },
    [sitemapPath]: { inputs: listings, text: () => sitemap(listed, vendor) },
    [trialKitPath]: { inputs: ['trial kit', trialKit, vendor.url], draw: () => trialKitWorkbook(trialKit, vendor.url) },
    '/robots.txt': { inputs: [vendor], text: () => robotsTxt(vendor) },
    '/llms.txt': { inputs: listings, text: () => llmsTxt(listed, vendor) },
  };
}
