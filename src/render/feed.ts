import { type ArticleSummary, authorOf } from '../content/articles/library';
import type { Content } from '../content/content';
import { defaultLanguage } from '../content/languages/languages';
import { type Memo, perObject } from '../lib/memo';
import { articlePath, blogPath, feedPath } from '../site/blog/addresses';
import { articlesTagged, blogArticles } from '../site/blog/listing';
import { findById } from '../site/context';
import { absoluteUrl } from '../site/seo/addresses';
import { escapeXml, xmlDocument, xmlTag } from './xml';

export function rssFeed(
  { vendor, authors, pages, words, tags }: Content,
  articles: ArticleSummary[],
  memo: Memo,
): string {
  const { feed, author: team } = findById(words, defaultLanguage, 'language').articles;
  const index = Object.values(pages).find(({ path }) => path === blogPath);

  function item(article: ArticleSummary): string {
    const url = absoluteUrl(articlePath(article.slug), vendor);
    const fields = [
      xmlTag('title', article.title),
      xmlTag('link', url),
      xmlTag('guid', url),
      xmlTag('pubDate', new Date(article.published).toUTCString()),
      xmlTag('dc:creator', authorOf(article, authors)?.name ?? team),
      // Feed readers treat a description as HTML, so it is escaped once as HTML and again as XML.
      xmlTag('description', escapeXml(article.description)),
      ...article.tags.map((tag) => xmlTag('category', tag)),
    ];
    return `<item>${fields.join('')}</item>`;
  }

  return xmlDocument([
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel>',
    xmlTag('title', feed),
    xmlTag('link', absoluteUrl(blogPath, vendor)),
    xmlTag('description', index?.description ?? feed),
    xmlTag('language', `${defaultLanguage}-IN`),
    `<atom:link href="${absoluteUrl(feedPath, vendor)}" rel="self" type="application/rss+xml"/>`,
    ...articlesTagged(blogArticles({ articles, tags })).map(
      memo('feed items', [vendor, authors, team], () => perObject(item)),
    ),
    '</channel></rss>',
  ]);
}
