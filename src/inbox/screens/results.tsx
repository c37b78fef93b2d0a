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
  const { filters, input: narrowing, cursor } = useFilters<Input>();
  const input = { ...narrowing, view };
  const result = useApi(api.inbox.list, { ...input, ...cursor });
  const counting = useApi(api.inbox.total, input);
  const { title, noun, kind } = views[view];
  const works = kind ? me.works.includes(kind) : may('work');

  // Only rows on the current page count as selected, so a bulk action never affects a lead that the user cannot see.
  const [ticked, setTicked] = useState<string[]>([]);
  const tickable = result.data?.rows.filter((lead) => me.works.includes(lead.kind)) ?? [];
  const selected = tickable.filter(({ id }) => ticked.includes(id));
  const tick = (id: string, on: boolean) => setTicked([...ticked.filter((other) => other !== id), ...(on ? [id] : [])]);
  const everywhere = filters.q && view !== 'search' && (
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
            total={counting.data && !counting.loading ? formatCount(counting.data.total, ...noun) : ''}
            none={<Nothing view={view} />}
            elsewhere={everywhere}
            tools={
              <>
                {works && (
                  <label className="mr-auto flex items-center gap-2 text-muted">
                    <input
                      type="checkbox"
                      checked={selected.length > 0 && selected.length === tickable.length}
                      onChange={({ target }) => setTicked(target.checked ? tickable.map(({ id }) => id) : [])}
                      className="size-4.5"
                    />
                    Select this page
                  </label>
                )}
                {everywhere}
                {works && <Downloads input={input} />}
              </>
            }
          >
            {page.rows.map((lead) => (
              <LeadRow
                key={lead.id}
                lead={lead}
                ticked={ticked.includes(lead.id)}
                onTick={tickable.includes(lead) ? (on) => tick(lead.id, on) : undefined}
              />
            ))}
          </List>
          {selected.length > 0 && <SelectionBar leads={selected} onDone={() => setTicked([])} />}
        </>
      )}
    </Loaded>
  );
}

function Nothing({ view }: { view: LeadView }) {
  const { data: summary } = useApi(api.inbox.summary, {});
  if (view === 'attention' && summary?.retrying.length !== 0) {
    return (
      <EmptyState title="Nothing needs a person yet">
        A delivery is listed here once it has waited for an hour.
      </EmptyState>
    );
  }
  const [title, text] = views[view].none;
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
