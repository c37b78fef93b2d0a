import { Icon } from '../ui/icon';

interface TagFilterProps {
  label: string;
  tags: string[];
  chosen?: string;
  /** With no tag, the address of the whole list. */
  addressOf(tag?: string): string;
  className?: string;
}

/**
 * Links that narrow a list to one tag. The chosen one leads back to the whole list. They are one row on a phone, so that
 * the articles stay in view, and tabbing into the row shows every tag.
 */
export function TagFilter({ label, tags, chosen, addressOf, className = '' }: TagFilterProps) {
  return (
    <nav
      data-swap
      aria-label={label}
      className={`-mx-1 flex min-w-0 gap-2 overflow-x-auto p-1 [scrollbar-color:var(--color-muted)_transparent] [scrollbar-width:thin] has-focus-visible:flex-wrap sm:flex-wrap ${className}`}
    >
      {tags.map((tag) => (
        <a
          key={tag}
          href={addressOf(tag === chosen ? undefined : tag)}
          aria-current={tag === chosen || undefined}
          className="flex flex-none items-center gap-1.5 rounded-control border border-line bg-panel px-3 py-1.5 text-sm hover:border-accent aria-[current]:bg-lilac aria-[current]:text-night max-sm:aria-[current]:order-first"
        >
          {tag}
          {tag === chosen && <Icon name="cross" className="size-3.5" />}
        </a>
      ))}
    </nav>
  );
}
