import { CardText } from './article-card';
import type { Card } from './card';
import { Cover } from './cover';

export function ArticleRows({ articles, heading }: { articles: Card[]; heading?: 'h2' | 'h3' }) {
  return (
    <div className="grid gap-x-14 lg:grid-cols-2">
      {articles.map((article) => (
        <article
          key={article.slug}
          className="relative grid items-start border-t border-line py-7 sm:grid-cols-[1fr_9.5rem] sm:gap-x-8"
        >
          <CardText article={article} heading={heading} />
          <Cover
            article={article}
            weight={1.5}
            sizes="200px"
            className="pointer-events-none aspect-square max-sm:hidden"
          />
        </article>
      ))}
    </div>
  );
}
