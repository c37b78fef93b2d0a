import { useEffect, useLayoutEffect } from 'react';
import { useNavigate } from 'react-router';
import { formatCount } from '../../desk/ui/format';
import type { Result } from './match';
import { useResults } from './use-results';

interface ResultsProps {
  id: string;
  text: string;
  /** The place of the highlighted result. */
  active: number;
  /** Opens the highlighted result, as soon as there is one. */
  entered: boolean;
  onCount(count: number): void;
  onLeave(): void;
}

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

export default function Results({ id, text, active, entered, onCount, onLeave }: ResultsProps) {
  const { groups, searching, error } = useResults(text);
  const results = groups.flatMap<Result>((group) => group.results);
  const navigate = useNavigate();
  function open({ to, state }: Result) {
    onLeave();
    navigate(to, { state });
  }

  useLayoutEffect(() => onCount(results.length), [onCount, results.length]);
  useEffect(() => {
    const chosen = entered && results[active];
    if (chosen) open(chosen);
  });

  const found = results.length ? formatCount(results.length, 'result') : 'Nothing matches. Try fewer words.';
  return (
    <>
      {results.length > 0 && (
        <div
          id={id}
          role="listbox"
          aria-label="Results"
          tabIndex={0}
          className="scroll-pt-9 overflow-y-auto px-2 pb-2 -outline-offset-2"
        >
          {groups.map((group) => (
            // biome-ignore lint/a11y/useSemanticElements: a listbox holds groups, not fieldsets
            <div key={group.name} role="group" aria-label={group.name}>
              <p aria-hidden className="px-2 pt-3 pb-1 text-xs font-semibold text-muted">
                {group.name}
              </p>
              {group.results.map((result) => {
                const place = results.indexOf(result);
                return (
                  // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the focus and the keys stay with the box
                  <div
                    key={place}
                    id={`${id}-${place}`}
                    role="option"
                    aria-selected={place === active}
                    ref={place === active ? reveal : undefined}
                    onClick={() => open(result)}
                    className="flex min-h-10 cursor-pointer items-center gap-x-4 rounded-control px-2 py-1.5 text-sm hover:bg-paper aria-selected:bg-tint aria-selected:text-brand-deep max-sm:flex-col max-sm:items-stretch forced-colors:aria-selected:outline"
                  >
                    <bdi className="truncate font-semibold sm:max-w-2/3 sm:flex-none">{result.title}</bdi>{' '}
                    <span className="truncate text-xs text-muted sm:ml-auto">{result.detail}</span>
                  </div>
                );
              })}
            </div>
          ))}
        </div>
      )}
      <div className="flex justify-between gap-4 border-t border-line px-4 py-2.5 text-xs text-muted first-of-type:border-0">
        <p role="status">{searching ? 'Searching…' : error ? `Some results are missing. ${error}` : found}</p>
        <p aria-hidden className="flex-none max-sm:hidden">
          Arrows to choose, Enter to open
        </p>
      </div>
    </>
  );
}
