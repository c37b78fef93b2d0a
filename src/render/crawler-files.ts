import type { Vendor } from '../content/kinds/vendor';
import { absoluteUrl } from '../site/seo/addresses';
import type { RenderedPage } from './render-pages';
import { xmlDocument, xmlTag } from './xml';

export const sitemapPath = '/sitemap.xml';

/** Only articles state when they changed. A build's date on every page would teach crawlers to ignore it. */
export const sitemap = (listed: Pick<RenderedPage, 'path' | 'article'>[], vendor: Vendor) =>
  xmlDocument([
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...listed.map(({ path, article }) => {
      const changed = article ? xmlTag('lastmod', (article.updated ?? article.published).slice(0, 10)) : '';
      return `<url>${xmlTag('loc', absoluteUrl(path, vendor))}${changed}</url>`;
    }),
    '</urlset>',
  ]);

export const robotsTxt = (vendor: Vendor) => `User-agent: *
Disallow: /api/
Disallow: /forms/

Sitemap: ${absoluteUrl(sitemapPath, vendor)}
`;

/** A Markdown list of the site, for language models. */
export function llmsTxt(listed: RenderedPage[], vendor: Vendor) {
  const item = ({ path, meta }: RenderedPage) =>
    `- [${meta.title.replace(/[[\]\\]/g, '\\$&')}](${absoluteUrl(path, vendor)}): ${meta.description}`;
  const list = (some: RenderedPage[]) => some.map((page) => item(page).replace(/\s+/g, ' ')).join('\n');
  return `# ${vendor.name}

> ${listed.find(({ path }) => path === '/')?.meta.description ?? ''}

## Pages

${list(listed.filter(({ article }) => !article).sort((a, b) => a.path.localeCompare(b.path)))}

## Articles

${list(listed.filter(({ article }) => article))}
`;
}
