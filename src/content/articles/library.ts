import type { Content } from '../content';
import type { Fault } from '../fault';
import type { Author } from '../kinds/authors';
import { vendorSlug } from '../kinds/vendor';
import type { Pitch } from '../parts';
import { timeOf } from './dates';
import { addressOf } from './front-matter';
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
  related: ArticleSummary[];
  /** The live articles that its `<Resources>` components link to. */
  resources: ArticleSummary[];
}

const relatedCount = 4;

export const newestFirst = (a: Article, b: Article) => timeOf(b.published) - timeOf(a.published);

/** The published articles, in the order of the blog index. Drafts and scheduled articles are left out. */
export function liveArticles(all: Record<string, Article>, now: number): Article[] {
  const place = ({ front }: Article) => front ?? Number.MAX_SAFE_INTEGER;
  return Object.values(all)
    .filter(({ draft, publishAt }) => !draft && !(publishAt && timeOf(publishAt) > now))
    .sort((a, b) => place(a) - place(b) || newestFirst(a, b));
}

/** Finds an article's author, by either the author's file name or their full name. */
export const authorOf = ({ author }: Pick<Article, 'author'>, authors: Content['authors']) =>
  Object.entries(authors).find(([id, { name }]) => author === id || author === name)?.[1];

function faultsOf(article: Article, content: Content): Omit<Fault, 'file'>[] {
  const { slug, tags, related, resources, author, cta } = article;
  const isMissing = (other: string) => other === slug || !Object.hasOwn(content.articles, other);
  const faults: Omit<Fault, 'file'>[] = [];
  const fault = (field: string, message: string) => faults.push({ field: field.split('.'), message });

  for (const tag of tags.filter((tag) => !content.tags.tags.includes(tag)))
    fault('tags', `there is no tag "${tag}". Add it to tags.yaml, or choose from: ${content.tags.tags.join(', ')}`);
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
export function checkArticles(content: Content, live: Article[]): Fault[] {
  const checked = [...new Set([...live, ...Object.values(content.articles).filter(({ draft }) => !draft)])];
  return checked.flatMap((article) => {
    const { file, front } = article;
    const faults = faultsOf(article, content);
    const rival = front && checked.find((other) => other.file !== file && other.front === front);
    if (rival) faults.push({ field: ['front'], message: `${rival.file} has place ${front} too. Change one of them` });
    return faults.map((fault) => ({ file, ...fault }));
  });
}

export function summaryOf(article: Article): ArticleSummary {
  const { slug, title, description, published, minutes, tags, author, cover } = article;
  return { slug, title, description, published, minutes, tags, author, cover };
}

const withSlugs = (slugs: string[], live: Article[]) =>
  slugs.flatMap((slug) => live.find((other) => other.slug === slug) ?? []);

/** The articles named in `related`, then the newest that share a tag, so that older articles link to a new article. */
function relatedTo({ slug, tags, related }: Article, live: Article[]): Article[] {
  const similar = live
    .map((other) => ({ other, shared: other.tags.filter((tag) => tags.includes(tag)).length }))
    .filter(({ other, shared }) => shared && other.slug !== slug)
    .map((entry) => ({ ...entry, time: timeOf(entry.other.published) }))
    .sort((a, b) => b.time - a.time || b.shared - a.shared);
  return [...new Set([...withSlugs(related, live), ...similar.map(({ other }) => other)])].slice(0, relatedCount);
}

function closingPitch({ title, cta }: Article, content: Content): Pitch | undefined {
  if (!cta) return;
  const { heading, text, label, to, forms = [] } = cta;
  const dialogs = forms.map((form) => ({
    label: content.forms[form]?.title ?? form,
    form,
    placement: 'article-end',
  }));
  const link = label && to ? [{ label, href: addressOf(to, title, vendorSlug(content.vendor.name) ?? '') }] : [];
  return { title: heading, text, actions: [...dialogs, ...link] };
}

export function detailsOf(article: Article, live: Article[], content: Content): ArticleDetails {
  const resources = article.resources.map(({ slug }) => slug);
  return {
    author: authorOf(article, content.authors),
    cta: closingPitch(article, content),
    related: relatedTo(article, live).map(summaryOf),
    resources: withSlugs(resources, live).map(summaryOf),
  };
}
