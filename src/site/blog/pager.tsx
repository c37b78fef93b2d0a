interface PagerProps {
  /** `more` names the links for screen readers. */
  words: { more: string; previous: string; next: string };
  page: number;
  lastPage: number;
  addressOf(page: number): string;
}

/** Links to the pages of a list: the first, the last, and those beside this one. */
export function Pager({ words, page, lastPage, addressOf }: PagerProps) {
  const numbers = [...new Set([1, page - 1, page, page + 1, lastPage])].filter((each) => each >= 1 && each <= lastPage);
  return (
    <nav
      aria-label={words.more}
      className="flex flex-wrap items-center justify-between gap-4 border-t border-line pt-8"
    >
      <ul className="flex gap-1 max-sm:w-full max-sm:justify-center">
        {numbers.map((each, at) => (
          <li key={each} className="flex items-center gap-1">
            {each - (numbers[at - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
            <a
              href={addressOf(each)}
              aria-current={each === page ? 'page' : undefined}
              className={`grid size-11 place-items-center rounded-control ${each === page ? 'border border-accent font-semibold' : 'hover:text-accent'}`}
            >
              {each}
            </a>
          </li>
        ))}
      </ul>
      {page > 1 && (
        <a href={addressOf(page - 1)} rel="prev" className="button button-outline sm:ml-auto">
          {words.previous}
        </a>
      )}
      {page < lastPage && (
        <a href={addressOf(page + 1)} rel="next" className="button button-outline max-sm:ml-auto">
          {words.next}
        </a>
      )}
    </nav>
  );
}
