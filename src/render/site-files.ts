import { basename } from 'node:path';
import type { Content } from '../content/content';
import type { Article } from '../content/kinds/articles';
import { trialKitPath } from '../content/kinds/trial-kit';
import { kolamIcon } from '../site/art/kolam-icon';
import { feedPath, searchIndexPath } from '../site/blog/addresses';
import { shareImagePath } from '../site/seo/addresses';
import type { Appearance } from './appearance';
import { llmsTxt, robotsTxt, sitemap, sitemapPath } from './crawler-files';
import { iconPng, wrappedIcon } from './favicon';
import { rssFeed } from './feed';
import type { RenderedPage } from './render-pages';
import { searchIndex } from './search-index';
import { securityTxt, securityTxtPath } from './security-txt';
import { shareImage } from './share-image';
import { trialKitWorkbook } from './trial-kit/workbook';

/** A file that is slow to draw lists its `inputs`, and is drawn again only when they change. */
export type SiteFile = { text(): string } | { inputs: unknown[]; draw(): Promise<Buffer> };

/** The files that are made from documents but are not pages, by address. */
export function siteFiles(
  content: Content,
  live: Article[],
  pages: RenderedPage[],
  appearance: Appearance,
): Record<string, SiteFile> {
  const { vendor, brand, trialKit } = content;
  const { palette, pictureAt } = appearance;
  const [logo, ownIcon] = [pictureAt(brand.logo), pictureAt(brand.icon)];
  const kolam = kolamIcon(palette.brand);
  const listed = pages.filter(({ meta }) => !meta.unlisted);
  const searched = listed.map(({ path, meta: { title, description }, outline, article }) => ({
    path,
    title,
    description,
    text: outline.text,
    tags: article?.tags,
  }));
  const icon = (size: number) => ({
    inputs: ['icon', size, ownIcon?.hash ?? kolam],
    draw: () => iconPng(ownIcon?.path ?? Buffer.from(kolam), size),
  });
  const shareImages = pages.flatMap(({ path, meta, article }) => {
    const cover = pictureAt(article?.cover);
    const card = { title: meta.title, seed: basename(path), vendor: { name: vendor.name, url: vendor.url }, palette };
    const inputs = ['share', card, logo?.hash, ownIcon?.hash, cover?.hash];
    const draw = () => shareImage(card, { logo: logo?.path, icon: ownIcon?.path, cover: cover?.path });
    return meta.crumbs?.length ? [[shareImagePath(path), { inputs, draw }]] : [];
  });
  return {
    '/favicon.svg': ownIcon
      ? { inputs: ['icon', ownIcon.hash], draw: () => wrappedIcon(ownIcon.path) }
      : { text: () => kolam },
    '/favicon.ico': icon(48),
    '/apple-touch-icon.png': icon(180),
    [securityTxtPath]: { text: () => securityTxt(content) },
    [feedPath]: { text: () => rssFeed(content, live) },
    [searchIndexPath]: { text: () => searchIndex(searched) },
    [sitemapPath]: { text: () => sitemap(listed, vendor) },
    [trialKitPath]: { inputs: ['trial kit', trialKit, vendor.url], draw: () => trialKitWorkbook(trialKit, vendor.url) },
    '/robots.txt': { text: () => robotsTxt(vendor) },
    '/llms.txt': { text: () => llmsTxt(listed, vendor) },
    ...Object.fromEntries(shareImages),
  };
}
