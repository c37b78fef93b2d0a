import { faqId } from '../../content/articles/anchors';
import { type ArticleDetails, summaryOf } from '../../content/articles/library';
import type { Article } from '../../content/kinds/articles';
import { CallToAction } from '../blocks/call-to-action';
import { useSite } from '../context';
import { absoluteUrl } from '../seo/addresses';
import { StructuredData } from '../seo/structured-data';
import { Band } from '../ui/band';
import { Faq } from '../ui/faq';
import { MeasuredNotes } from '../ui/measured';
import { SampleNote } from '../ui/sample-note';
import { articlePath } from './addresses';
import { CardGrid } from './article-card';
import { ArticleHeader } from './article-header';
import { ArticleBody } from './body/article-body';
import { cardOf } from './card';
import { Contents } from './contents';
import { FeedLink } from './feed-link';

interface ArticlePageProps {
  article: Article;
  details: ArticleDetails;
  /** The address of its share image. */
  image?: string;
}

function ArticleData({ article, details: { author }, image, byline }: ArticlePageProps & { byline: string }) {
  const { slug, title, description, published, updated = published, tags } = article;
  const { vendor } = useSite();
  const url = (path: string) => absoluteUrl(path, vendor);
  const organisation = { '@type': 'Organization', url: url('/') };
  const data = {
    headline: title,
    description,
    image: image && url(image),
    datePublished: published,
    dateModified: updated,
    keywords: tags,
    author: author
      ? { '@type': 'Person', name: author.name, jobTitle: author.role }
      : { ...organisation, name: byline },
    publisher: { ...organisation, name: vendor.name, logo: url('/apple-touch-icon.png') },
    mainEntityOfPage: url(articlePath(slug)),
  };
  return <StructuredData type="Article" data={data} />;
}

export function ArticlePage({ article, details, image }: ArticlePageProps) {
  const site = useSite();
  const words = site.words.articles;
  const { slug, body, faq, updated } = article;
  const { author, cta, related, resources, index, section } = details;
  // News and the like come from the company, and not from those who write its blog.
  const byline = section ? site.vendor.name : words.author;
  const contents = [...article.contents, ...(faq.length ? [{ id: faqId, title: words.faq, level: 2 }] : [])];
  return (
    <>
      {!section && <FeedLink />}
      <ArticleData article={article} details={details} image={image} byline={byline} />
      <article data-article={slug}>
        <ArticleHeader card={cardOf(summaryOf(article), site)} {...{ updated, author, byline, index, section }} />
        <div className="page-width grid items-start gap-x-12 gap-y-10 py-10 lg:grid-cols-[minmax(0,50rem)_17rem] lg:justify-between lg:py-20 print:block">
          <div data-unsearched className="h-full empty:hidden lg:order-last">
            {contents.length > 0 && <Contents entries={contents} />}
          </div>
          <div className="lg:text-[1.1875rem]">
            {article.sampleData && (
              <div data-unsearched className="mb-8">
                <SampleNote>{words.sampleData}</SampleNote>
              </div>
            )}
            <ArticleBody body={body} resources={resources} />
            {faq.length > 0 && (
              <>
                <h2 id={faqId} data-unsearched className="mt-16 mb-6 text-[calc(var(--text-h3)*1.14)] leading-tight">
                  {words.faq}
                </h2>
                <Faq questions={faq} />
              </>
            )}
            <MeasuredNotes ids={article.quotedClaims} className="mt-10" />
          </div>
        </div>
      </article>
      <div data-unsearched className="print:hidden">
        {related.length > 0 && (
          <Band tone="tint" className="lg:-my-8">
            <h2 className="mb-8 text-h3">{words.related}</h2>
            <CardGrid articles={related.map((other) => cardOf(other, site))} />
          </Band>
        )}
        {cta && <CallToAction {...cta} />}
      </div>
    </>
  );
}
