import type { ArticleDetails } from '../../content/articles/library';
import { fill } from '../../lib/placeholders';
import { useSite } from '../context';
import { Icon } from '../ui/icon';
import { Picture } from '../ui/picture';
import { blogPath } from './addresses';
import { type Card, formatDay } from './card';
import { Cover } from './cover';
import { Dateline } from './dateline';
import { listAddress } from './listing';
import { ShareButton } from './share-button';

interface HeaderProps extends Pick<ArticleDetails, 'author' | 'index' | 'section'> {
  card: Card;
  updated?: string;
  /** Who wrote it, if it names no author. */
  byline: string;
}

export function ArticleHeader({ card, updated, author, byline, index, section }: HeaderProps) {
  const { title, description, tags } = card;
  const { words, lang, tags: allTags } = useSite();
  const labels = words.articles;
  return (
    <header data-unsearched className="tone-night pt-8 pb-12 lg:pt-12 lg:pb-20">
      <div className="page-width grid items-center gap-x-16 gap-y-8 lg:grid-cols-[3fr_2fr]">
        <p className="col-span-full print:hidden">
          <a
            href={section?.path ?? blogPath}
            data-back-to-blog={section ? undefined : true}
            className="inline-flex items-center gap-2 text-base text-muted hover:text-fg"
          >
            <Icon name="arrow" className="size-4 rotate-180" />
            {section ? fill(labels.backTo, { page: section.name }) : labels.back}
          </a>
        </p>
        <div>
          <ul className="mb-5 flex flex-wrap gap-2">
            {tags.map((tag) => (
              <li key={tag} className="flex">
                {section ? (
                  <span className="chip px-2.5 py-1 text-accent">{tag}</span>
                ) : (
                  <a
                    href={index ? listAddress({ path: index, tags: allTags }, { tag }) : blogPath}
                    className="chip px-2.5 py-1 text-accent hover:underline"
                  >
                    {tag}
                  </a>
                )}
              </li>
            ))}
          </ul>
          <h1 className="text-h2">{title}</h1>
          <p className="mt-5 max-w-2xl text-lead text-muted">{description}</p>
          <div className="mt-8 flex flex-wrap items-center gap-x-10 gap-y-4 border-t border-line pt-6">
            <div className="flex items-center gap-4">
              {author?.photo && (
                <Picture
                  src={author.photo}
                  alt=""
                  sizes="80px"
                  eager
                  className="size-14 flex-none rounded-full object-cover object-[50%_25%]"
                />
              )}
              <p className="text-sm text-muted">
                <b className="block text-base text-fg">{author?.name ?? byline}</b>
                {author?.role && <span className="block">{author.role}</span>}
                <Dateline {...card} />
                {updated && (
                  <span className="block">
                    {labels.updated} <time dateTime={updated}>{formatDay(updated, lang)}</time>
                  </span>
                )}
              </p>
            </div>
            <ShareButton title={title} />
          </div>
        </div>
        <Cover article={card} eager className="aspect-2/1 sm:aspect-3/1 lg:aspect-4/3 print:hidden" />
      </div>
    </header>
  );
}
