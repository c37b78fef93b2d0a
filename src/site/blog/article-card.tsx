import { defaultLanguage } from '../../content/languages/languages';
import { useSite } from '../context';
import { articlePath } from './addresses';
import type { Card } from './card';
import { Cover } from './cover';
import { Dateline } from './dateline';
import { MarkedPassage } from './marked-passage';

interface CardProps {
  article: Card;
  heading?: 'h2' | 'h3';
  titleClassName?: string;
}

/** The text of an article card. The title's link is stretched to cover the nearest positioned ancestor. */
export function CardText({ article, heading: Title = 'h3', titleClassName = 'text-h4' }: CardProps) {
  const { slug, title, description, tags, passage } = article;
  // Articles are in English, also where a translated page lists them.
  const lang = useSite().lang === defaultLanguage ? undefined : defaultLanguage;
  return (
    <div className="flex grow flex-col">
      <Title className={titleClassName}>
        <a
          href={articlePath(slug)}
          lang={lang}
          hrefLang={lang}
          className="after:absolute after:inset-0 hover:text-accent"
        >
          {title}
        </a>
      </Title>
      <ul lang={lang} className="eyebrow order-first mb-2 flex flex-wrap gap-x-4">
        {tags.slice(0, 2).map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
      <p lang={lang} className={`mt-3 text-base text-muted ${passage ? '' : 'line-clamp-3'}`}>
        {passage ? <MarkedPassage passage={passage} /> : description}
      </p>
      <p className="mt-auto pt-3 text-sm text-muted">
        <Dateline {...article} />
      </p>
    </div>
  );
}

interface GridProps {
  articles: Card[];
  heading?: 'h2' | 'h3';
  columns?: string;
}

export function CardGrid({ articles, heading, columns = 'sm:grid-cols-2 xl:grid-cols-4' }: GridProps) {
  return (
    <div className={`grid gap-x-7 gap-y-12 ${columns}`}>
      {articles.map((article) => (
        <article key={article.slug} className="relative flex flex-col">
          <Cover article={article} className="mb-5 aspect-2/1 xl:aspect-3/2" />
          <CardText article={article} heading={heading} />
        </article>
      ))}
    </div>
  );
}
