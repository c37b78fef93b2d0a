import type { RefObject } from 'react';
import type { IndexWords } from '../../blocks/blog-index';
import { Icon } from '../../ui/icon';
import type { Filter } from './use-filter';

interface SearchBarProps {
  words: IndexWords['search'];
  filter: Filter;
  tags: string[];
  input: RefObject<HTMLInputElement | null>;
  onChange(changes: Partial<Filter>): void;
}

export function SearchBar({ words, filter, tags, input, onChange }: SearchBarProps) {
  return (
    <search className="noscript:hidden">
      <label>
        <span className="field-label">{words.label}</span>
        <input
          ref={input}
          type="search"
          name="q"
          value={filter.q}
          onChange={(event) => onChange({ q: event.target.value })}
          placeholder={words.placeholder}
          maxLength={200}
          autoComplete="off"
          className="control min-h-13 px-4 placeholder:text-ink/65"
        />
      </label>
      {/* One row on a phone, so that results show above the keyboard. Tabbing into the row shows every tag. */}
      <fieldset
        aria-label={words.tagsLabel}
        className="-mx-1 mt-3 flex min-w-0 gap-2 overflow-x-auto p-1 [scrollbar-color:var(--color-muted)_transparent] [scrollbar-width:thin] has-focus-visible:flex-wrap sm:flex-wrap"
      >
        {tags.map((tag) => (
          <button
            key={tag}
            type="button"
            aria-pressed={tag === filter.tag}
            onClick={() => onChange({ tag: tag === filter.tag ? '' : tag })}
            className="flex flex-none items-center gap-1.5 rounded-control border border-line bg-panel px-3 py-1.5 text-sm hover:border-accent aria-pressed:bg-lilac aria-pressed:text-night"
          >
            {tag}
            {tag === filter.tag && <Icon name="cross" className="size-3.5" />}
          </button>
        ))}
      </fieldset>
    </search>
  );
}
