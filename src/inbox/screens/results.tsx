import { Link } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api, type Inputs, queryString, urlOf, useApi } from '../../desk/ui/api';
import { useFilters } from '../../desk/ui/filters';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import type { LeadView } from '../views';
import { LeadRow } from './lead-row';
import { SelectionBar } from './selection-bar';
import { useSelection } from './use-selection';
import { views } from './views';

type Input = Inputs['inbox']['total'];

export function Results({ view }: { view: LeadView }) {
  const { me, may } = useSession();
  const { filters, input: filterInput, cursor } = useFilters<Input>();
  const input = { ...filterInput, view };
  const { event } = input;
  const result = useApi(api.inbox.list, { ...input, ...cursor });
  const totalResult = useApi(api.inbox.total, input);
  const { title, noun, kind, empty } = views[view];
  const canWork = kind ? me.works.includes(kind) : may('work');

  const selectable = result.data?.rows.filter((lead) => me.works.includes(lead.kind)) ?? [];
  const selection = useSelection(input, selectable);
  const [emptyTitle, emptyText] = empty;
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
            empty={<EmptyState title={emptyTitle}>{emptyText}</EmptyState>}
            noMatchHint={searchAllLink}
            tools={
              <>
                {canWork && (
                  <div className="mr-auto flex flex-wrap items-center gap-x-4">
                    <label className="flex items-center gap-2 text-muted">
                      <input
                        type="checkbox"
                        checked={selectable.length > 0 && selectable.every(({ id }) => selection.has(id))}
                        onChange={({ target }) => selection.tick(selectable, target.checked)}
                        className="size-4.5"
                      />
                      Select this page
                    </label>
                    {(page.older || page.newer) && (
                      <Action run={selection.selectAll} busyLabel="Selecting..." className="link py-1">
                        Select all that match
                      </Action>
                    )}
                  </div>
                )}
                {searchAllLink}
                {canWork ? (
                  <Downloads addressOf={(format) => urlOf(api.inbox.export, { ...input, format })} />
                ) : (
                  event && (
                    <Downloads
                      addressOf={(format) => urlOf(api.inbox.exportRegistrants, { ...filterInput, event, format })}
                    />
                  )
                )}
              </>
            }
          >
            {page.rows.map((lead) => (
              <LeadRow
                key={lead.id}
                lead={lead}
                selected={selection.has(lead.id)}
                onSelect={selectable.includes(lead) ? (on) => selection.tick([lead], on) : undefined}
              />
            ))}
          </List>
          {selection.leads.length > 0 && (
            <SelectionBar leads={selection.leads} acrossPages={selection.acrossPages} onDone={selection.clear} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Downloads({ addressOf }: { addressOf(format: 'xlsx' | 'csv'): string }) {
  const link = (format: 'xlsx' | 'csv', label: string) => (
    <a href={addressOf(format)} download className="link">
      {label}
    </a>
  );
  return (
    <p className="text-muted">
      Download all that match: {link('xlsx', 'Excel')} or {link('csv', 'CSV')}
    </p>
  );
}
