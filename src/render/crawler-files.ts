import type { Vendor } from '../content/kinds/vendor';
import { perObject } from '../lib/memo';
import { absoluteUrl } from '../site/seo/addresses';
import type { RenderedPage } from './render-pages';
import { xmlDocument, xmlTag } from './xml';

export const sitemapPath = '/sitemap.xml';

/** Only articles state when they changed. A build's date on every page would teach crawlers to ignore it. */
const entryFor = perObject((vendor: Vendor) =>
  perObject(({ path, article }: RenderedPage) => {
    const changed = article ? xmlTag('lastmod', (article.updated ?? article.published).slice(0, 10)) : '';
    return `<url>${xmlTag('loc', absoluteUrl(path, vendor))}${changed}</url>`;
  }),
);

export const sitemap = (listed: RenderedPage[], vendor: Vendor) =>
  xmlDocument([
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...listed.map(entryFor(vendor)),
    '</urlset>',
  ]);

export const robotsTxt = (vendor: Vendor) => `User-agent: *
Disallow: /api/
Disallow: /forms/

Sitemap: ${absoluteUrl(sitemapPath, vendor)}
`;

const lineFor = perObject((vendor: Vendor) =>
  perObject(({ path, meta: { title, description } }: RenderedPage) =>
    `- [${title.replace(/[[\]\\]/g, '\\$&')}](${absoluteUrl(path, vendor)}): ${description}`.replace(/\s+/g, ' '),
  ),
);

/** A Markdown list of the site, for language models. */
export function llmsTxt(listed: RenderedPage[], vendor: Vendor) {
  const list = (some: RenderedPage[]) => some.map(lineFor(vendor)).join('\n');
  return `# ${vendor.name}

> ${listed.find(({ path }) => path === '/')?.meta.description ?? ''}

## Pages

${list(listed.filter(({ article }) => !article).sort((a, b) => a.path.localeCompare(b.path)))}

## Articles

${list(listed.filter(({ article }) => article))}
`;
}
