import { useRef } from 'react';
import { Link, useSearchParams } from 'react-router';
import { rowButton } from '../../desk/ui/action';
import { api, urlOf, useApi } from '../../desk/ui/api';
import { formatNumber } from '../../desk/ui/format';
import { Loaded } from '../../desk/ui/states';
import { linesPerPage, outcomeLabels, outcomes } from '../outcomes';
import type { Run } from './states';

/** What an import did or will do, one outcome and one page at a time. */
export function LineList({ run: { id, state, version, tally } }: { run: Run }) {
  const [searchParams] = useSearchParams();
  const top = useRef<HTMLElement>(null);
  const present = outcomes.filter((each) => tally[each]);
  const outcome = present.find((each) => each === searchParams.get('show')) ?? present[0] ?? 'added';
  const pages = Math.max(1, Math.ceil((tally[outcome] ?? 0) / linesPerPage));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(searchParams.get('page'))) || 1));
  const result = useApi(api.imports.lines, { id, outcome, page, seen: `${state} ${version}` });
  if (present.length === 0) return null;

  const linkTo = (show: string, to = 1) => ({
    to: `?${new URLSearchParams({ show, page: `${to}` })}`,
    replace: true,
    preventScrollReset: true,
  });
  const pageLink = (to: number, text: string) =>
    to >= 1 &&
    to <= pages && (
      <Link {...linkTo(outcome, to)} onClick={() => top.current?.scrollIntoView()} className={rowButton}>
        {text}
      </Link>
    );
  return (
    <section ref={top} aria-label="The list" className="min-w-0 scroll-mt-16">
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <nav aria-label="Outcomes" className="flex flex-wrap gap-1">
          {present.map((each) => (
            <Link key={each} {...linkTo(each)} aria-current={each === outcome || undefined} className="tab">
              {outcomeLabels[each]} <span className="tabular-nums">{formatNumber(tally[each] ?? 0)}</span>
            </Link>
          ))}
        </nav>
        <a href={urlOf(api.imports.report, { id })} download className={rowButton}>
          Download the list
        </a>
      </div>
      <Loaded result={result}>
        {(lines) => (
          <ul aria-label={outcomeLabels[outcome]} className="rows text-sm">
            {[...lines.entries()].map(([index, { where, what, file }]) => (
              <li key={index} className="grid gap-x-6 px-4 py-2 md:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
                <bdi className="font-semibold">
                  {/* Before the real run, the document does not exist. */}
                  {file && state !== 'ready' ? (
                    <Link to={`/edit/${file}`} className="link">
                      {where}
                    </Link>
                  ) : (
                    where
                  )}
                </bdi>
                <span>{what}</span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {pages > 1 && (
        <nav aria-label="Pages of the list" className="mt-3 flex items-center gap-3 text-sm">
          {pageLink(page - 1, 'Previous')}
          <span className="text-muted">
            Page {formatNumber(page)} of {formatNumber(pages)}
          </span>
          {pageLink(page + 1, 'Next')}
        </nav>
      )}
    </section>
  );
}
