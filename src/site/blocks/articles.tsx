import { useContext } from 'react';
import type { z } from 'zod';
import { choice, flag, group, number } from '../../content/fields';
import { tagName } from '../../content/kinds/tags';
import { fill } from '../../lib/placeholders';
import { defineBlock } from '../block';
import { CardGrid } from '../blog/article-card';
import { ListNumberContext, listSubpages, openList, perPage } from '../blog/article-list';
import { ArticleRows } from '../blog/article-rows';
import { cardOf } from '../blog/card';
import { articlesTagged, type Filter, onPage, pageCount } from '../blog/listing';
import { Pager } from '../blog/pager';
import { TagFilter } from '../blog/tag-filter';
import { useSite } from '../context';
import { IsFirstBlockContext, WideHeading } from '../ui/heading';
import { columnsFor, headingFields, Section, sectionFields } from './section';

const schema = group('Articles', {
  ...headingFields,
  tag: tagName('Without one, it lists every article.').optional(),
  layout: choice('Layout', { cards: 'Cards', rows: 'Rows' }, 'Cards, unless set.').optional(),
  limit: number('Show only this many', { min: 1, max: perPage, help: 'The newest, with no filter and no more pages.' })
    .int('must be a whole number')
    .optional(),
  hideFilter: flag('Hide the filter by tag'),
  ...sectionFields,
});

function Articles(props: z.output<typeof schema>) {
  const { title, layout, limit } = props;
  const site = useSite();
  const words = site.words.blocks;
  const heading = useContext(IsFirstBlockContext) ? 'h2' : 'h3';
  const listNumber = useContext(ListNumberContext);
  const { articles, filters, keys, addressOf } = openList(site, props, listNumber);

  // A short list shares its number with the next long one, whose filter and page are not meant for it.
  const query = limit ? {} : site.query;
  const [tag, page] = [query[keys.tag] || undefined, Number(query[keys.page] ?? 1)];
  const found = articlesTagged(articles, tag);
  const cards = onPage(found, page, perPage).map((article) => cardOf(article, site));
  const lastPage = pageCount(found.length, perPage);

  // The list may be far down its page, so its links lead to it and not to the top.
  const anchor = props.anchor ?? (limit ? undefined : `list-${listNumber}`);
  const linkTo = (filter: Filter) => `${addressOf(filter)}#${anchor}`;
  // Two lists may have one title, and screen readers must tell their links apart.
  const list = listNumber > 1 ? `${title} (${listNumber})` : title;
  return (
    <Section of={{ ...props, anchor }}>
      <WideHeading {...props} />
      <div data-unsearched className="mt-8 grid grid-cols-1 gap-8 lg:mt-10">
        {filters.length > 0 && (
          <TagFilter
            label={fill(words.listFilter, { list })}
            tags={filters}
            chosen={tag}
            addressOf={(tag) => linkTo({ tag })}
          />
        )}
        {cards.length === 0 ? (
          <p className="border-t border-line pt-7 text-muted">{words.noArticles}</p>
        ) : layout === 'rows' ? (
          <ArticleRows articles={cards} heading={heading} />
        ) : (
          <CardGrid articles={cards} heading={heading} columns={columnsFor(limit ?? perPage)} />
        )}
        {lastPage > 1 && (
          <Pager
            words={{ ...words, more: fill(words.listPages, { list }) }}
            page={page}
            lastPage={lastPage}
            addressOf={(page) => linkTo({ tag, page })}
          />
        )}
      </div>
    </Section>
  );
}

export const articles = defineBlock({
  type: 'articles',
  label: 'Articles',
  help: 'The newest articles with a tag, such as news or events. It keeps itself up to date.',
  schema,
  Component: Articles,
  subpages: listSubpages,
  sample: { title: 'Latest articles' },
});
