import { basename } from 'node:path';
import { type ArticleDetails, detailsOf, type Library } from '../content/articles/library';
import type { Content, Shared } from '../content/content';
import type { Article } from '../content/kinds/articles';
import { jobPath } from '../content/kinds/jobs';
import { notFoundPath, type Page } from '../content/kinds/pages';
import { offBlogTag } from '../content/kinds/tags';
import { defaultLanguage, pathIn } from '../content/languages/languages';
import { perObject } from '../lib/memo';
import { blocks } from '../site/blocks';
import { articlePath } from '../site/blog/addresses';
import { ArticlePage } from '../site/blog/article-page';
import type { SiteView } from '../site/context';
import { JobPage } from '../site/jobs/job-page';
import { JobPosting } from '../site/jobs/job-posting';
import { createSiteView, renderBlocks, renderDocument } from '../site/render';
import { shareImagePath } from '../site/seo/addresses';
import type { PageMeta } from '../site/seo/head';
import type { Appearance } from './appearance';
import { blogIndexIn, listPageIn } from './article-homes';
import { hashOf } from './file-cache';
import type { Render } from './job';
import type { PageFault } from './locate';
import { withBody } from './read-site';
import { type Output, pageRenderer } from './render-page';
import { recipeName, type ShareRecipe } from './share-image';
import type { QueryPage, SnapshotFile } from './snapshot';
import { readsArticles, readVersions } from './track-reads';
import { versionOf } from './version';
import { budgetOf } from './weight';

type Meta = PageMeta & { description: string };

/** A page to render, as its own documents describe it. */
interface Planned {
  file: string;
  path: string;
  meta: Meta;
  page?: Page;
  article?: Article;
  draw(view: SiteView, meta: Meta): string;
}

export interface RenderedPage extends Omit<Planned, 'draw'>, Output {
  share?: { address: string; file: SnapshotFile };
  queryPage?: QueryPage;
}

/** Creates the function that finds the pages above an address. A level with no page is skipped, since each crumb is a link. */
function ancestorFinder(pages: Page[]) {
  const byPath = new Map(pages.map((page) => [page.path, page]));
  const byParent = new Map<string, Page[]>();
  return function above(path: string): Page[] {
    if (path === '/') return [];
    const parent = path.slice(0, path.lastIndexOf('/')) || '/';
    const page = byPath.get(parent);
    if (!byParent.has(parent)) byParent.set(parent, [...above(parent), ...(page ? [page] : [])]);
    return byParent.get(parent) as Page[];
  };
}

/** The breadcrumbs above a page, as JSON, so that an edit to the rest of those pages is seen to change nothing. */
const trailOf = perObject((above: Page[]) =>
  JSON.stringify(above.map(({ path, name, title }) => ({ path, name: name ?? title }))),
);

const crumbs = (trail: string, path: string, name: string) => [...JSON.parse(trail), { path, name }];

function planPage(name: string, page: Page, trail: string): Planned {
  const { path, title, description, organization, translation } = page;
  const found = path !== notFoundPath && path !== pathIn(`${page.lang}`, notFoundPath);
  const meta = {
    title,
    description,
    organization,
    unlisted: page.unlisted || !found,
    crumbs: found ? crumbs(trail, path, page.name ?? title) : [],
    quotedClaims: page.quotedClaims,
    byModel: translation?.byModel,
  };
  const file = translation?.file ?? `pages/${basename(name)}.yaml`;
  return { file, path, meta, page, draw: (view, meta) => renderBlocks(view, meta, page.blocks) };
}

function planJob(job: Content['jobs'][string], trail: string): Planned {
  const { slug, title, summary, closed, sample } = job;
  const path = jobPath(slug);
  const meta = { title, description: summary, unlisted: closed, crumbs: crumbs(trail, path, title) };
  const body = (
    <>
      <JobPage job={job} />
      {!closed && !sample && <JobPosting job={job} />}
    </>
  );
  return { file: `jobs/${slug}.yaml`, path, meta, draw: (view, meta) => renderDocument(view, meta, body) };
}

function planArticle(
  render: Render,
  article: Article,
  trail: string,
  others: Pick<ArticleDetails, 'related' | 'resources' | 'index' | 'section'>,
): Planned {
  const { file, slug, title, description } = article;
  const path = articlePath(slug);
  const meta = { title, description, type: 'article' as const, crumbs: crumbs(trail, path, title) };
  const draw: Planned['draw'] = (view, meta) => {
    const details = { ...detailsOf(article, view), ...others };
    const body = <ArticlePage article={withBody(render, article)} details={details} image={meta.image} />;
    return renderDocument(view, meta, body);
  };
  return { file, path, meta, article, draw };
}

/** Completes a plan with what follows from it, and returns the function that renders it. */
function prepare(render: Render, { draw, ...plan }: Planned, own: string, look: Appearance['look'], cover?: string) {
  const { file, path, page } = plan;
  const recipe: ShareRecipe = { ...look, title: plan.meta.title, seed: basename(path), cover };
  const name = hashOf(render.release.id + JSON.stringify(recipe));
  const share = plan.meta.crumbs?.length
    ? { address: shareImagePath(path), file: { name, onDemand: true } }
    : undefined;
  if (!render.cache.has(recipeName(name))) render.cache.put(recipeName(name), JSON.stringify(recipe));
  // Social networks keep a picture for as long as its address stays the same.
  const meta = { ...plan.meta, image: share && `${share.address}?v=${name.slice(0, 10)}` };
  const parameters = page?.blocks.flatMap(({ type }) => blocks.find(type)?.readsQuery ?? []) ?? [];
  const hasSubpages = page?.blocks.some(({ type }) => blocks.find(type)?.subpages);
  const queryPage = page && (parameters.length || hasSubpages) ? { parameters, page, meta } : undefined;
  const complete = perObject(
    (output: Output): RenderedPage => ({
      ...plan,
      ...output,
      meta,
      share,
      queryPage,
      used: [...output.used, recipeName(name)],
    }),
  );
  return { file, path, complete, render: pageRenderer(file, own, budgetOf(page), (view) => draw(view, meta)) };
}

/**
 * Renders every page, article and job, giving the same object as before for one whose inputs are unchanged. Scheduled
 * articles are returned separately, as `waiting`, to be checked but not served. Given an address, it renders `only` that.
 */
export async function renderPages(
  render: Render,
  { content, shared, library }: { content: Content; shared: Shared; library: Library },
  appearance: Appearance,
  only?: string,
) {
  const { memo, release } = render;
  const { assets, look, drawableAt } = appearance;
  const faults: PageFault[] = [];
  const articles = library.summaries;
  function versionsIn(lang = defaultLanguage) {
    // The list of articles changes with any title, and few pages read it, so it has a version of its own.
    const ofRest = memo(`view ${lang}`, [shared, assets], () =>
      readVersions(createSiteView(shared, assets, { path: '', lang })),
    );
    return (reads: string) => (readsArticles(reads) ? ofRest(reads) + versionOf(articles) : ofRest(reads));
  }
  const english = versionsIn();

  function add(
    to: RenderedPage[],
    slot: string,
    inputs: unknown[],
    plan: () => Planned,
    lang?: string,
    cover?: string,
  ) {
    const all = [look, cover, ...inputs];
    const page = memo(slot, all, () =>
      prepare(render, plan(), hashOf(release.id + slot + all.map(versionOf)), look, cover),
    );
    const view = () => createSiteView(shared, assets, { path: page.path, lang, articles });
    const drawn = page.render(render, view, lang ? versionsIn(lang) : english);
    if ('fault' in drawn) faults.push({ file: page.file, ...drawn.fault });
    else to.push(page.complete(drawn.output));
    return render.pause();
  }

  const pages = Object.values(content.pages);
  const finderFor = (lang?: string) =>
    memo(`crumbs ${lang}`, [content.pages], () => ancestorFinder(pages.filter((page) => page.lang === lang)));
  const [rendered, waiting]: [RenderedPage[], RenderedPage[]] = [[], []];
  for (const [name, page] of Object.entries(content.pages)) {
    if (only && only !== page.path) continue;
    const trail = trailOf(finderFor(page.lang)(page.path));
    const paused = add(rendered, `page ${name}`, [page, trail], () => planPage(name, page, trail), page.lang);
    if (paused) await paused;
  }
  const trailAbove = (path: string) => trailOf(finderFor()(path));
  const index = memo('blog index', [content.pages], () => blogIndexIn(pages)?.path);
  const trailThroughList = (tag: string) =>
    memo(`trail of ${tag}`, [content.pages], () =>
      trailAbove(`${listPageIn(pages, tag)?.path.replace(/\/$/, '') ?? ''}/any`),
    );
  const blogTrail = trailAbove(articlePath('any'));
  for (const [to, list] of [
    [rendered, library.live],
    [waiting, library.waiting],
  ] as const)
    for (const article of list) {
      if (only && only !== articlePath(article.slug)) continue;
      const [related, resources] = [library.relatedTo(article), library.resourcesOf(article)];
      const tag = offBlogTag(article, content.tags);
      const trail = tag ? trailThroughList(tag) : blogTrail;
      const plan = () =>
        planArticle(render, article, trail, {
          related,
          resources,
          index,
          section: tag ? JSON.parse(trail).at(-1) : undefined,
        });
      const inputs = [article, trail, tag, index, related.length, ...related, ...resources];
      const paused = add(to, `article ${article.slug}`, inputs, plan, undefined, drawableAt(article.cover));
      if (paused) await paused;
    }
  for (const job of Object.values(content.jobs)) {
    if (only && only !== jobPath(job.slug)) continue;
    const trail = trailAbove(jobPath(job.slug));
    await add(rendered, `job ${job.slug}`, [job, trail], () => planJob(job, trail));
  }
  return { rendered, waiting, faults };
}
