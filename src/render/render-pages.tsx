import { detailsOf, summaryOf } from '../content/articles/library';
import { type Content, sharedOf } from '../content/content';
import { BadValue } from '../content/fault';
import type { Article } from '../content/kinds/articles';
import { jobPath } from '../content/kinds/jobs';
import { notFoundPath, type Page } from '../content/kinds/pages';
import type { Memoize } from '../content/read-content';
import { articlePath } from '../site/blog/addresses';
import { ArticlePage } from '../site/blog/article-page';
import type { Assets } from '../site/context';
import { JobPage } from '../site/jobs/job-page';
import { JobPosting } from '../site/jobs/job-posting';
import { createSiteView, renderBlocks, renderDocument } from '../site/render';
import type { PageMeta } from '../site/seo/head';
import { hashOf } from './file-cache';
import type { PageFault } from './locate';
import { type Outline, outlineOf } from './outline';
import { weigh } from './weight';

export interface RenderedPage {
  file: string;
  path: string;
  meta: PageMeta & { description: string };
  page?: Page;
  article?: Article;
  html: string;
  outline: Outline;
  /** In bytes, compressed. */
  weight: number;
}

/** A page's breadcrumbs: its ancestors and then itself. A level with no page is skipped, since each crumb is a link. */
function crumbsFor(path: string, name: string, pages: Page[]) {
  const ancestors = pages.filter(
    (page) => path !== page.path && (page.path === '/' || path.startsWith(`${page.path}/`)),
  );
  const crumbs = ancestors.map((page) => ({ path: page.path, name: page.name ?? page.title }));
  return [...crumbs.sort((a, b) => a.path.length - b.path.length), { path, name }];
}

/**
 * Renders every page, article and job, reusing the cached result where the inputs are unchanged. Scheduled articles are
 * returned separately, as `waiting`, to be checked but not served.
 */
export function renderPages(content: Content, live: Article[], assets: Assets, memoize: Memoize) {
  const shared = sharedOf(content);
  const sharedHash = hashOf(JSON.stringify([shared, assets]));
  const articles = live.map(summaryOf);
  const pages = Object.values(content.pages);
  const rendered: RenderedPage[] = [];
  const faults: PageFault[] = [];

  function add(entry: Omit<RenderedPage, 'html' | 'outline' | 'weight'>, inputs: unknown, render: () => string) {
    try {
      const result = memoize(['page', sharedHash, entry, inputs], () => {
        const html = render();
        return { html, outline: outlineOf(html), weight: weigh(html) };
      });
      rendered.push({ ...entry, ...result });
    } catch (error) {
      // A failed write to the cache, as on a full disk, is no fault of the page.
      if ((error as NodeJS.ErrnoException).syscall) throw error;
      const { message } = error as Error;
      const fault =
        error instanceof BadValue ? { message, value: error.value } : { message: `cannot be shown: ${message}` };
      faults.push({ file: entry.file, ...fault });
    }
  }

  for (const [name, page] of Object.entries(content.pages)) {
    const { path, title, description, organization, lang, translation } = page;
    const found = path !== notFoundPath;
    const crumbs = found
      ? crumbsFor(
          path,
          page.name ?? title,
          pages.filter((other) => other.lang === lang),
        )
      : [];
    const meta = {
      title,
      description,
      organization,
      unlisted: page.unlisted || !found,
      crumbs,
      quotedClaims: page.quotedClaims,
      byModel: translation?.byModel,
    };
    add({ file: translation?.file ?? `pages/${name}.yaml`, path, meta, page }, articles, () =>
      renderBlocks(createSiteView(shared, assets, { path, lang, articles }), meta, page.blocks),
    );
  }
  const waiting = Object.values(content.articles).filter((article) => !article.draft && !live.includes(article));
  for (const article of [...live, ...waiting]) {
    const { file, slug, title, description } = article;
    const path = articlePath(slug);
    const meta = { title, description, type: 'article' as const, crumbs: crumbsFor(path, title, pages) };
    const details = detailsOf(article, live, content);
    add({ file, path, meta, article }, details, () =>
      renderDocument(
        createSiteView(shared, assets, { path }),
        meta,
        <ArticlePage article={article} details={details} />,
      ),
    );
  }
  for (const job of Object.values(content.jobs)) {
    const { slug, title, summary, closed, sample } = job;
    const path = jobPath(slug);
    const meta = { title, description: summary, unlisted: closed, crumbs: crumbsFor(path, title, pages) };
    const body = (
      <>
        <JobPage job={job} />
        {!closed && !sample && <JobPosting job={job} />}
      </>
    );
    add({ file: `jobs/${slug}.yaml`, path, meta }, job, () =>
      renderDocument(createSiteView(shared, assets, { path }), meta, body),
    );
  }
  const isWaiting = ({ article }: RenderedPage) => article && waiting.includes(article);
  return { rendered: rendered.filter((page) => !isWaiting(page)), waiting: rendered.filter(isWaiting), faults };
}
