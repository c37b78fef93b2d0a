import { frontPlaces } from '../../../content/articles/front-matter';
import { authorOf } from '../../../content/articles/library';
import type { IndexWords } from '../../blocks/blog-index';
import { useSite } from '../../context';
import { CardGrid, CardText } from '../article-card';
import { cardOf } from '../card';
import { Cover } from '../cover';
import { blogArticles, listAddress } from '../listing';

/** One featured article, four cards, and the way to the rest. */
export function FrontPage({ words, none }: { words: IndexWords['listing']; none: string }) {
  const site = useSite();
  const articles = blogArticles(site);
  const [featured, ...others] = articles.slice(0, frontPlaces).map((article) => cardOf(article, site));
  if (!featured) return <p className="text-lead text-muted">{none}</p>;
  return (
    <>
      <article className="relative mb-14 grid items-center gap-x-14 gap-y-6 lg:mb-20 lg:grid-cols-2">
        <Cover article={featured} eager className="aspect-3/2 sm:aspect-2/1 lg:aspect-3/2" />
        <div>
          <p className="chip mb-4 text-accent">{words.featured}</p>
          <CardText article={featured} heading="h2" titleClassName="text-h2" />
          <p className="mt-1 text-sm font-semibold">
            {authorOf(featured, site.authors)?.name ?? site.words.articles.author}
          </p>
        </div>
      </article>
      <CardGrid articles={others} heading="h2" />
      {articles.length > frontPlaces && (
        <p className="mt-14 flex items-center gap-6 before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line lg:mt-20">
          <a href={listAddress(site, { page: 1 })} className="button button-outline">
            {words.viewAll}
          </a>
        </p>
      )}
    </>
  );
}
