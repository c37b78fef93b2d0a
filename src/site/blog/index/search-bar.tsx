import type { IndexWords } from '../../blocks/blog-index';
import { useSite } from '../../context';
import { Icon } from '../../ui/icon';
import { blogArticles, commonTags, type Filter, listAddress } from '../listing';
import { TagFilter } from '../tag-filter';

const maxQueryLength = 200;

export function SearchBar({ words, filter: { q, tag: chosen } }: { words: IndexWords['search']; filter: Filter }) {
  const site = useSite();
  const tags = commonTags(blogArticles(site), site.tags.tags, chosen);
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
      <TagFilter
        label={words.tagsLabel}
        tags={tags}
        chosen={chosen}
        addressOf={(tag) => listAddress(site, { q, tag })}
        className="mt-3"
      />
    </search>
  );
}
