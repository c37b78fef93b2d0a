import { type Memo, noMemo, perObject } from '../../lib/memo';
import type { Content } from '../content';
import type { Fault } from '../fault';
import type { Author } from '../kinds/authors';
import { noSuchTag, offBlogTag, type Tags } from '../kinds/tags';
import { vendorSlug } from '../kinds/vendor';
import type { Pitch } from '../parts';
import { timeOf } from './dates';
import { addressOf } from './front-matter';
import { frontFirst, nearestByTag, newestFirst } from './order';
import type { Article } from './read-article';

/** What a card shows of an article. */
export type ArticleSummary = Pick<
  Article,
  'slug' | 'title' | 'description' | 'published' | 'minutes' | 'tags' | 'author' | 'cover'
>;

/** What an article's page needs from other documents. */
export interface ArticleDetails {
  author?: Author;
  cta?: Pitch;
  /** The address of the blog index. */
  index?: string;
  /** Set for an article that is off the blog: the page that lists its kind, or else the home page. */
  section?: { path: string; name: string };
  related: ArticleSummary[];
  /** The live articles that its `<Resources>` components link to. */
  resources: ArticleSummary[];
}

const relatedCount = 4;

/** Finds an article's author, by either the author's file name or their full name. */
export const authorOf = ({ author }: Pick<Article, 'author'>, authors: Content['authors']) =>
  Object.entries(authors).find(([id, { name }]) => author === id || author === name)?.[1];

function faultsOf(article: Article, content: Content): Omit<Fault, 'file'>[] {
  const { slug, tags, related, resources, author, cta } = article;
  const isMissing = (other: string) => other === slug || !Object.hasOwn(content.articles, other);
  const faults: Omit<Fault, 'file'>[] = [];
  const fault = (field: string, message: string) => faults.push({ field: field.split('.'), message });

  for (const tag of tags.filter((tag) => !content.tags.tags.includes(tag))) fault('tags', noSuchTag(tag, content.tags));
  for (const other of related.filter(isMissing)) fault('related', `there is no other article "${other}"`);
  for (const { slug, field } of resources)
    if (isMissing(slug)) faults.push({ field, message: `Further reading: there is no other article "${slug}"` });
  if (author && !authorOf(article, content.authors))
    fault('author', `there is no author "${author}". Add a file to authors/ with their name and role`);
  const { forms } = content;
  for (const form of cta?.forms ?? [])
    if (!Object.hasOwn(forms, form))
      fault('cta.forms', `there is no form "${form}". Choose one of: ${Object.keys(forms).join(', ')}`);
  return faults;
}

/**
 * Checks articles' references to other documents. Scheduled articles are checked too, since they go live unattended.
 */
export const checkArticles = (content: Content): Fault[] =>
  Object.values(content.articles).flatMap((article) =>
    article.draft ? [] : faultsOf(article, content).map((fault) => ({ file: article.file, ...fault })),
  );

export function summaryOf(article: Article): ArticleSummary {
  const { slug, title, description, published, minutes, tags, author, cover } = article;
  return { slug, title, description, published, minutes, tags, author, cover };
}

const placement = 'article-end';

type Pitched = Pick<Content, 'articleEnding' | 'forms' | 'vendor'>;

/** A hidden form may be on no page, so its button is left out, and with the last button the whole pitch. */
function defaultPitch({ articleEnding, forms }: Pitched): Pitch | undefined {
  const actions = articleEnding.actions
    .filter(({ form }) => !form || !forms[form]?.hidden)
    .map((action) => (action.form ? { placement, ...action } : action));
  return actions.length ? { ...articleEnding, actions } : undefined;
}

function closingPitch({ title, cta }: Article, content: Pitched): Pitch | undefined {
  if (!cta) return defaultPitch(content);
  const { heading, text, label, to, forms = [] } = cta;
  const dialogs = forms.map((form) => ({ label: content.forms[form]?.title ?? form, form, placement }));
  const link = label && to ? [{ label, href: addressOf(to, title, vendorSlug(content.vendor.name) ?? '') }] : [];
  return { title: heading, text, actions: [...dialogs, ...link] };
}

export const detailsOf = (article: Article, content: Pitched & Pick<Content, 'authors'>) => ({
  author: article.author ? authorOf(article, content.authors) : undefined,
  cta: closingPitch(article, content),
});

const dueTimeOf = perObject(({ publishAt }: Article) => (publishAt ? timeOf(publishAt) : 0));

/** An article that is off the blog is related only by the tags that keep it off, so news leads to news and never into the blog. */
const relatingTags = (article: ArticleSummary, siteTags: Tags) =>
  offBlogTag(article, siteTags) ? article.tags.filter((tag) => siteTags.offBlog?.includes(tag)) : article.tags;

/** The articles at one time. Whatever an edit leaves as it was is the same object as before. */
export function openLibrary(
  { articles: all, tags: siteTags }: Pick<Content, 'articles' | 'tags'>,
  now: number,
  memo: Memo = noMemo,
) {
  const cardOf = memo('cards', [], () =>
    perObject((article: Article) => {
      const summary = summaryOf(article);
      return memo(`card ${article.slug}`, [JSON.stringify(summary)], () => summary);
    }),
  );
  // All that the choice of related articles depends on, so that it is not made again when a title changes.
  const placeOf = memo('places', [siteTags], () =>
    perObject((card: ArticleSummary) => {
      const [{ slug, published }, tags] = [card, relatingTags(card, siteTags)];
      return memo(`place ${slug}`, [published, ...tags], () => ({ slug, published, tags }));
    }),
  );
  const ready = Object.values(all).filter(({ draft }) => !draft);
  const due = ready.filter((article) => dueTimeOf(article) <= now);
  const live = [
    ...frontFirst(due.filter((article) => !offBlogTag(article, siteTags))),
    ...due.filter((article) => offBlogTag(article, siteTags)).sort(newestFirst),
  ];
  const cards = live.map(cardOf);
  const { summaries, bySlug, nearest } = memo('library', [siteTags, ...cards], () => {
    const places = cards.map(placeOf);
    const nearestTo = memo('nearest', places, () => perObject(nearestByTag(places, relatedCount)));
    const bySlug = new Map(cards.map((card) => [card.slug, card]));
    const nearest = (card: ArticleSummary) =>
      nearestTo(placeOf(card)).map(({ slug }) => bySlug.get(slug) as ArticleSummary);
    return { summaries: cards, bySlug, nearest };
  });
  const withSlugs = (slugs: string[]) => slugs.flatMap((slug) => bySlug.get(slug) ?? []);
  return {
    /** The published articles, in the order of the blog index, and then those that are off the blog. */
    live,
    summaries,
    /** Those whose time has not come. */
    waiting: ready.filter((article) => dueTimeOf(article) > now),
    /** The articles named in `related`, and then the nearest that share a tag. */
    relatedTo(article: Article): ArticleSummary[] {
      const similar = nearest(cardOf(article));
      return article.related.length
        ? [...new Set([...withSlugs(article.related), ...similar])].slice(0, relatedCount)
        : similar;
    },
    resourcesOf: ({ resources }: Article) => withSlugs(resources.map(({ slug }) => slug)),
  };
}

export type Library = ReturnType<typeof openLibrary>;
