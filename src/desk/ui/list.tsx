import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import type { Page } from '../paging';
import { rowButton } from './action';
import { queryString } from './api';
import { zoneName } from './clock';
import { useFilters } from './filters';
import { EmptyState } from './states';

/** A cursor that every row is newer than. */
const beforeAll = '0';

interface ListProps {
  label: string;
  page: Page<unknown>;
  /** Such as "103 leads". */
  total?: string;
  /** Beside the total. */
  tools?: ReactNode;
  /** For a list with nothing in it and no filter. */
  none: ReactNode;
  /** Another way out, when nothing matches. */
  elsewhere?: ReactNode;
  children: ReactNode;
}

/** One page of rows with its total and its neighbours, or why there are none. */
export function List({ label, page, total, tools, none, elsewhere, children }: ListProps) {
  const { filters, cursor } = useFilters();
  const { pathname } = useLocation();

  if (page.rows.length === 0) {
    // The last row of the last page has left the view: show the page before it.
    if (cursor.older || (cursor.newer && cursor.newer !== beforeAll))
      return <Navigate to={`?${queryString({ ...filters, newer: beforeAll })}`} replace />;
    if (Object.keys(filters).length === 0) return none;
    return (
      <div role="status">
        <EmptyState title="Nothing matches">
          Try fewer words or other dates, or{' '}
          <Link to={pathname} className="link">
            clear the filters
          </Link>
          . {elsewhere}
        </EmptyState>
      </div>
    );
  }

  const neighbour = (way: 'newer' | 'older', text: string) =>
    page[way] && (
      <Link
        to={`?${queryString({ ...filters, [way]: page[way] })}`}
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
        {neighbour('newer', 'Newer')}
        {neighbour('older', 'Older')}
        <p className="ml-auto text-xs text-muted">Times are in {zoneName()}.</p>
      </div>
    </>
  );
}
