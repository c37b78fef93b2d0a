import type { ArticleSummary } from '../../content/articles/library';
import { offBlogTag } from '../../content/kinds/tags';
import { fill } from '../../lib/placeholders';
import type { SiteView } from '../context';
import { type PictureSource, sourceOf } from '../ui/picture-sizes';
import type { Passage } from './search';

/** An article summary with its date and read time already formatted. */
export type Card = Omit<ArticleSummary, 'cover'> & {
  cover?: PictureSource;
  day: string;
  /** Only the blog's articles have one. A press release or an advisory is not a read. */
  readTime?: string;
  passage?: Passage;
};

const formats = new Map<string, Intl.DateTimeFormat>();

/** Formats the calendar date as written, ignoring any time and time zone after it. */
export function formatDay(date: string, lang: string): string {
  const format = formats.get(lang) ?? new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'UTC' });
  formats.set(lang, format);
  return format.format(new Date(date.slice(0, 10)));
}

export const cardOf = (article: ArticleSummary, { words, lang, assets, tags }: SiteView): Card => ({
  ...article,
  cover: article.cover ? sourceOf(assets, article.cover) : undefined,
  day: formatDay(article.published, lang),
  readTime: offBlogTag(article, tags) ? undefined : fill(words.articles.readTime, { minutes: article.minutes }),
});
