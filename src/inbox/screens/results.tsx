import { useState } from 'react';
import { Link } from 'react-router';
import { api, type Inputs, queryString, urlOf, useApi } from '../../desk/ui/api';
import { useFilters } from '../../desk/ui/filters';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import type { LeadView } from '../views';
import { LeadRow } from './lead-row';
import { SelectionBar } from './selection-bar';
import { views } from './views';

type Input = Inputs['inbox']['total'];

export function Results({ view }: { view: LeadView }) {
  const { me, may } = useSession();
  const { filters, input: filterInput, cursor } = useFilters<Input>();
  const input = { ...filterInput, view };
  const result = useApi(api.inbox.list, { ...input, ...cursor });
  const totalResult = useApi(api.inbox.total, input);
  const { title, noun, kind } = views[view];
  const canWork = kind ? me.works.includes(kind) : may('work');

  // Only rows on the current page count as selected, so a bulk action never affects a lead that the user cannot see.
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
  const selectable = result.data?.rows.filter((lead) => me.works.includes(lead.kind)) ?? [];
  const selected = selectable.filter(({ id }) => selectedIds.includes(id));
  const select = (id: string, on: boolean) =>
    setSelectedIds([...selectedIds.filter((other) => other !== id), ...(on ? [id] : [])]);
  const searchAllLink = filters.q && view !== 'search' && (
    <Link to={`/search?${queryString({ q: filters.q })}`} className="link">
      Search every view
    </Link>
  );

  return (
    <Loaded result={result}>
      {(page) => (
        <>
          <List
            label={title}
            page={page}
            total={totalResult.data && !totalResult.loading ? formatCount(totalResult.data.total, ...noun) : ''}
            empty={<EmptyView view={view} />}
            noMatchHint={searchAllLink}
            tools={
              <>
                {canWork && (
                  <label className="mr-auto flex items-center gap-2 text-muted">
                    <input
                      type="checkbox"
                      checked={selected.length > 0 && selected.length === selectable.length}
                      onChange={({ target }) => setSelectedIds(target.checked ? selectable.map(({ id }) => id) : [])}
                      className="size-4.5"
                    />
                    Select this page
                  </label>
                )}
                {searchAllLink}
                {canWork && <Downloads input={input} />}
              </>
            }
          >
            {page.rows.map((lead) => (
              <LeadRow
                key={lead.id}
                lead={lead}
                selected={selectedIds.includes(lead.id)}
                onSelect={selectable.includes(lead) ? (on) => select(lead.id, on) : undefined}
              />
            ))}
          </List>
          {selected.length > 0 && <SelectionBar leads={selected} onDone={() => setSelectedIds([])} />}
        </>
      )}
    </Loaded>
  );
}

function EmptyView({ view }: { view: LeadView }) {
  const { data: summary } = useApi(api.inbox.summary, {});
  if (view === 'attention' && summary?.retrying.length !== 0) {
    return (
      <EmptyState title="Nothing needs a person yet">
        A delivery is listed here once it has waited for an hour.
      </EmptyState>
    );
  }
  const [title, text] = views[view].empty;
  return <EmptyState title={title}>{text}</EmptyState>;
}

function Downloads({ input }: { input: Input }) {
  const link = (format: 'xlsx' | 'csv', label: string) => (
    <a href={urlOf(api.inbox.export, { ...input, format })} download className="link">
      {label}
    </a>
  );
  return (
    <p className="text-muted">
      Download all that match: {link('xlsx', 'Excel')} or {link('csv', 'CSV')}
    </p>
  );
}
