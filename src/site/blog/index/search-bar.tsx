import type { IndexWords } from '../../blocks/blog-index';
import { useSite } from '../../context';
import { Icon } from '../../ui/icon';
import { type Filter, listAddress } from './listing';

const maxQueryLength = 200;

export function SearchBar({ words, filter: { q, tag: chosen } }: { words: IndexWords['search']; filter: Filter }) {
  const site = useSite();
  const tags = site.tags.tags.filter((tag) => site.articles.some((article) => article.tags.includes(tag)));
  return (
    <search className="min-w-0">
      <form action={site.path} className="flex items-end gap-2">
        <label className="grow">
          <span className="field-label">{words.label}</span>
          <input
            type="search"
            name="q"
            defaultValue={q}
            placeholder={words.placeholder}
            maxLength={maxQueryLength}
            autoComplete="off"
            className="control min-h-13 px-4 placeholder:text-ink/65"
          />
        </label>
        {chosen && <input type="hidden" name="tag" value={chosen} />}
        <button type="submit" aria-label={words.label} className="button hidden min-h-13 noscript:inline-flex">
          <Icon name="arrow" className="size-5" />
        </button>
      </form>
      {/* One row on a phone, so that results show above the keyboard. Tabbing into the row shows every tag. */}
      <nav
        data-swap
        aria-label={words.tagsLabel}
        className="-mx-1 mt-3 flex min-w-0 gap-2 overflow-x-auto p-1 [scrollbar-color:var(--color-muted)_transparent] [scrollbar-width:thin] has-focus-visible:flex-wrap sm:flex-wrap"
      >
        {tags.map((tag) => (
          <a
            key={tag}
            href={listAddress(site, { q, tag: tag === chosen ? undefined : tag })}
            aria-current={tag === chosen || undefined}
            className="flex flex-none items-center gap-1.5 rounded-control border border-line bg-panel px-3 py-1.5 text-sm hover:border-accent aria-[current]:bg-lilac aria-[current]:text-night max-sm:aria-[current]:order-first"
          >
            {tag}
            {tag === chosen && <Icon name="cross" className="size-3.5" />}
          </a>
        ))}
      </nav>
    </search>
  );
}
