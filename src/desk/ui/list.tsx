import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import type { Page } from '../paging';
import { rowButton } from './action';
import { queryString } from './api';
import { zoneName } from './clock';
import { useFilters } from './filters';
import { EmptyState } from './states';

/** A cursor that sorts before every row. The page that is newer than it is the last page. */
const beforeAll = '0';

interface ListProps {
  label: string;
  page: Page<unknown>;
  /** Such as "103 leads". */
  total?: string;
  /** Controls that are shown beside the total. */
  tools?: ReactNode;
  /** Shown when the list is empty and no filter is set. */
  empty: ReactNode;
  /** An extra suggestion that is shown when the filters match nothing. */
  noMatchHint?: ReactNode;
  children: ReactNode;
}

/** Shows one page of rows with the total and the paging links, or an empty state. */
export function List({ label, page, total, tools, empty, noMatchHint, children }: ListProps) {
  const { filters, cursor } = useFilters();
  const { pathname } = useLocation();

  if (page.rows.length === 0) {
    // A later page has become empty, for example after a deletion. Go to the last page that has rows.
    if (cursor.older || (cursor.newer && cursor.newer !== beforeAll))
      return <Navigate to={`?${queryString({ ...filters, newer: beforeAll })}`} replace />;
    if (Object.keys(filters).length === 0) return empty;
    return (
      <div role="status">
        <EmptyState title="Nothing matches">
          Try fewer words or other dates, or{' '}
          <Link to={pathname} className="link">
            clear the filters
          </Link>
          . {noMatchHint}
        </EmptyState>
      </div>
    );
  }

  const pageLink = (direction: 'newer' | 'older', text: string) =>
    page[direction] && (
      <Link
        to={`?${queryString({ ...filters, [direction]: page[direction] })}`}
        onClick={() => document.querySelector('main')?.focus()}
        className={rowButton}
      >
        {text}
      </Link>
    );
  return (
    <>
      <div className="mb-2 flex min-h-9 flex-wrap items-center justify-between gap-x-6 gap-y-1 text-sm">
        <p role="status" className="font-semibold">
          {total}
        </p>
        {tools}
      </div>
      <ul aria-label={label} className="rows">
        {children}
      </ul>
      <div className="mt-4 flex flex-wrap items-center gap-2">
        {pageLink('newer', 'Newer')}
        {pageLink('older', 'Older')}
        <p className="ml-auto text-xs text-muted">Times are in {zoneName()}.</p>
      </div>
    </>
  );
}
