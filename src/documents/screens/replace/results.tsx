import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { rowButton } from '../../../desk/ui/action';
import { api, type Inputs, queryString } from '../../../desk/ui/api';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { useFilters } from '../../../desk/ui/filters';
import { formatCount } from '../../../desk/ui/format';
import { EmptyState } from '../../../desk/ui/states';
import type { ShownFault } from '../../places';
import { BlockingFaults } from '../fault-list';
import { countPlaces } from './mentions';
import { type Found, PlaceList, Swap, TickAll } from './place-list';
import { forgetTicks, useTicks } from './use-ticks';

type Request = Inputs['replace']['publish'];

interface ResultsProps {
  search: Request['search'];
  replacement: string;
  found: Found;
  /** Whether `found` is still that of an earlier search. */
  isStale: boolean;
}

export function Results({ search, replacement, found, isStale }: ResultsProps) {
  const { documents, cautioned, page, pages, version } = found;
  const ticks = useTicks(JSON.stringify(search), cautioned);
  const { filters } = useFilters();
  // The dialog keeps what was shown when it opened, whatever arrives behind it.
  const [asking, setAsking] = useState<{ request: Request; count: string }>();
  const ids = documents.flatMap((document) => document.ids);
  const ticked = ids.filter(ticks.isTicked).length;

  function ask() {
    const leftOut = [...new Set(ids.filter((id) => !ticks.isTicked(id)))];
    const count = countPlaces(ticked, documents.filter((each) => each.ids.some(ticks.isTicked)).length);
    if (ticked && !isStale) setAsking({ request: { search, replacement, version, leftOut }, count });
  }
  const dialog = asking && <ReplaceDialog {...asking} onClose={() => setAsking(undefined)} />;

  if (ids.length === 0)
    return (
      <>
        <div role="status">
          {found.isTooMany ? (
            <EmptyState title="Too many places to show">Type more of the words, or tick Whole word.</EmptyState>
          ) : (
            <EmptyState title="Nothing matches">
              {search.inLinks ? 'No link has that in its address.' : 'No document has these words, and no draft.'}
            </EmptyState>
          )}
        </div>
        {dialog}
      </>
    );

  const linkTo = (changes: Record<string, string>) => `?${queryString({ ...filters, ...changes })}`;
  const pageLink = (to: number, text: string) =>
    to >= 1 &&
    to <= pages && (
      <Link
        to={linkTo({ page: `${to}` })}
        onClick={() => document.querySelector('main')?.focus()}
        className={rowButton}
      >
        {text}
      </Link>
    );
  return (
    <>
      <div className="mb-2 flex flex-wrap items-center gap-x-3 gap-y-1 px-[calc(1rem+1px)] text-sm">
        <TickAll label="Replace in every document" ids={ids} ticks={ticks} />
        <p role="status" className="font-semibold">
          {countPlaces(ids.length, documents.length)}
        </p>
        {(cautioned.length > 0 || filters.only) && (
          <p className="text-muted sm:ml-auto">
            {formatCount(cautioned.length, 'place needs', 'places need')} a look before ticking.{' '}
            <Link
              to={linkTo({ page: '', only: filters.only ? '' : 'cautions' })}
              preventScrollReset
              className="link whitespace-nowrap"
            >
              {filters.only ? 'Show all' : 'Show only those'}
            </Link>
          </p>
        )}
      </div>
      <PlaceList found={found} replacement={replacement || undefined} ticks={ticks} />
      <div className="sticky bottom-0 flex flex-wrap items-center gap-x-3 gap-y-2 border-t border-line bg-paper py-3 text-sm">
        <button type="button" aria-disabled={!ticked || isStale} onClick={ask} className="button button-small min-h-10">
          {replacement ? 'Replace' : 'Remove'} in {formatCount(ticked, 'place')}
        </button>
        {ticked < ids.length && <p className="text-muted">{formatCount(ids.length - ticked, 'is', 'are')} left out</p>}
        {pages > 1 && (
          <nav aria-label="Pages of places" className="flex items-center gap-2 sm:ml-auto">
            {pageLink(page - 1, 'Previous')}
            <span className="text-muted">
              Page {page} of {pages}
            </span>
            {pageLink(page + 1, 'Next')}
          </nav>
        )}
      </div>
      {dialog}
    </>
  );
}

function ReplaceDialog({ request, count, onClose }: { request: Request; count: string; onClose(): void }) {
  const [faults, setFaults] = useState<ShownFault[]>([]);
  const navigate = useNavigate();
  async function run() {
    setFaults([]);
    const { faults } = await api.replace.publish.call(request);
    if (faults.length) return setFaults(faults);
    forgetTicks();
    // Without a search, the screen shows this replacement with its Undo button.
    navigate({ search: '' });
    return `Published. ${count} changed.`;
  }
  return (
    <ConfirmDialog
      title={`${request.replacement ? 'Replace' : 'Remove'} in ${count}?`}
      text="Visitors see it at once. Drafts and schedules get the same change, and stay unpublished. You can undo it here afterwards."
      labels={['Cancel', 'Publish now', 'Checking and publishing…']}
      {...{ run, onClose }}
    >
      <p>
        <Swap from={request.search.text} to={request.replacement} />
      </p>
      <BlockingFaults
        title="Nothing was changed. Fix these, or leave their places out."
        faults={faults}
        file=""
        onShow={onClose}
      />
    </ConfirmDialog>
  );
}
