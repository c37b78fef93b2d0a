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
  return (
    <div className="flex grow flex-col">
      <Title className={titleClassName}>
        <a href={articlePath(slug)} className="after:absolute after:inset-0 hover:text-accent">
          {title}
        </a>
      </Title>
      <ul className="eyebrow order-first mb-2 flex flex-wrap gap-x-4">
        {tags.slice(0, 2).map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
      <p className={`mt-3 text-base text-muted ${passage ? '' : 'line-clamp-3'}`}>
        {passage ? <MarkedPassage passage={passage} /> : description}
      </p>
      <p className="mt-auto pt-3 text-sm text-muted">
        <Dateline {...article} />
      </p>
    </div>
  );
}

export function CardGrid({ articles, heading }: { articles: Card[]; heading?: 'h2' | 'h3' }) {
  return (
    <div className="grid gap-x-7 gap-y-12 sm:grid-cols-2 xl:grid-cols-4">
      {articles.map((article) => (
        <article key={article.slug} className="relative flex flex-col">
          <Cover article={article} className="mb-5 aspect-2/1 xl:aspect-3/2" />
          <CardText article={article} heading={heading} />
        </article>
      ))}
    </div>
  );
}
