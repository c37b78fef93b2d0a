import { type ChangeEvent, useEffect, useId, useMemo, useRef, useState } from 'react';
import { type RedirectRow, redirectRows, redirects } from '../../content/kinds/redirects';
import { rowButton } from '../../desk/ui/action';
import { Field } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';
import { EmptyState } from '../../desk/ui/states';
import { Icon } from '../../site/ui/icon';
import type { BodyProps } from './body';
import { readSheet, withImported } from './redirect-import';
import { useEditorSite } from './site';

type Row = RedirectRow & { id: number; line?: number };

const maxShown = 100;
let lastId = 0;
const withId = (row: RedirectRow): Row => ({ ...row, id: ++lastId });

export default function RedirectsBody({ data, onChange, faults, goTo }: BodyProps) {
  const { links, placeholders } = useEditorSite();
  const rows: Row[] = useMemo(() => redirectRows(data).map((row, id) => ({ ...row, id, line: id })), [data]);
  const [query, setQuery] = useState('');
  const [outcome, setOutcome] = useState({ text: '', failed: false });
  const [focused, setFocused] = useState<{ id?: number }>();
  const fileInput = useRef<HTMLInputElement>(null);
  const pageListId = useId();

  function change(changed: Row[]) {
    onChange({ rows: changed.map(({ from, to }) => ({ from, to })) });
  }

  // The server reports faults by line. They are stored by row id, because lines shift as rows are removed.
  const latest = useRef(rows);
  latest.current = rows;
  const serverFaults = useMemo(() => new Map(faults.map(({ field, message }) => [field?.[1], message])), [faults]);
  const localFaults = useMemo(() => {
    const found = new Map<number | undefined, string>();
    redirects.read(data, { placeholders, report: (message, at) => found.set(Number(at?.field?.[1]), message) });
    return found;
  }, [data, placeholders]);
  const faultOf = ({ id, line }: Row) => localFaults.get(line) ?? serverFaults.get(id);

  useEffect(() => {
    if (goTo) setFocused({ id: latest.current.find(({ line }) => line === goTo.field?.[1])?.id });
  }, [goTo]);
  useEffect(() => document.getElementById(`redirect-${focused?.id}`)?.focus(), [focused]);

  function add() {
    const row = withId({ from: '', to: '' });
    change([...rows, row]);
    setFocused({ id: rows.length });
  }

  async function importFile({ target }: ChangeEvent<HTMLInputElement>) {
    const [chosen] = target.files ?? [];
    if (!chosen) return;
    try {
      const imported = (await readSheet(chosen)).map(withId);
      const { all, added, changed } = withImported(latest.current, imported);
      if (added || changed) change(all);
      const same = imported.length - added - changed;
      setOutcome({ text: `Imported: ${added} new, ${changed} changed, ${same} there already.`, failed: false });
    } catch (error) {
      setOutcome({ text: (error as Error).message, failed: true });
    }
    target.value = '';
  }

  const [editing, setEditing] = useState<number>();
  const isPinned = ({ id }: Row) => id === focused?.id || id === editing;
  const found = rows
    .filter((row) => isPinned(row) || `${row.from} ${row.to}`.toLowerCase().includes(query.trim().toLowerCase()))
    .reverse();
  const shown = found.filter(
    (row, index) =>
      index < maxShown || isPinned(row) || (faultOf(row) && localFaults.size + serverFaults.size <= maxShown),
  );
  const columns = 'grid grid-cols-[minmax(0,1fr)_minmax(0,1fr)_2.5rem] gap-x-3 px-3';

  return (
    <div className="mx-auto max-w-5xl p-5 pb-24 md:pt-8">
      <p className="mb-4 max-w-3xl text-sm text-muted">
        A visitor to an old address is sent to the new one. <code>/news/*</code> stands for all that is below /news. To
        import, save a sheet as CSV UTF-8 with the old addresses in its first column and the new in its second.
      </p>
      <div className="mb-3 flex flex-wrap items-end gap-3">
        <Field
          label="Search"
          type="search"
          placeholder="Old or new address"
          className="min-w-48 flex-1"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setFocused(undefined);
            setEditing(undefined);
          }}
        />
        <input ref={fileInput} type="file" accept=".csv,.tsv,.txt" hidden onChange={importFile} />
        <button type="button" className={`${rowButton} min-h-10`} onClick={() => fileInput.current?.click()}>
          Import CSV
        </button>
        <button type="button" className="button button-small min-h-10" onClick={add}>
          <Icon name="plus" className="size-4" /> Add redirect
        </button>
      </div>
      <p role="status" className="mb-2 text-sm">
        <b>{formatCount(found.length, 'redirect')}.</b>{' '}
        {shown.length < found.length && `The newest ${maxShown} are shown; search for the others. `}
        <span className={outcome.failed ? 'font-semibold text-error' : 'text-safe'}>{outcome.text}</span>
      </p>
      {shown.length === 0 ? (
        <EmptyState title={rows.length ? 'Nothing matches' : 'No redirects'}>
          Changing a page’s address adds one by itself.
        </EmptyState>
      ) : (
        <div className="rows">
          <div aria-hidden="true" className={`${columns} bg-tint py-2 text-xs font-semibold`}>
            <span>Old address</span>
            <span>New address</span>
          </div>
          {shown.map((row) => {
            const { id } = row;
            const fault = faultOf(row);
            const bind = (field: keyof RedirectRow) => ({
              value: row[field],
              className: 'control',
              maxLength: 2000,
              spellCheck: false,
              'aria-invalid': Boolean(fault),
              'aria-describedby': fault && `redirect-fault-${id}`,
              onFocus: () => setEditing(id),
              onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
                change(rows.map((each) => (each === row ? { ...row, [field]: target.value } : each))),
            });
            return (
              <div key={id} className={`${columns} py-2`}>
                <input id={`redirect-${id}`} aria-label="Old address" placeholder="/old-page" {...bind('from')} />
                <input aria-label="New address" placeholder="/new-page" list={pageListId} {...bind('to')} />
                <button
                  type="button"
                  aria-label={`Remove the redirect from ${row.from}`}
                  onClick={({ detail }) => detail < 2 && change(rows.filter((each) => each !== row))}
                  className="grid place-items-center rounded-control text-muted hover:bg-tint hover:text-error"
                >
                  <Icon name="cross" />
                </button>
                {fault && (
                  <p id={`redirect-fault-${id}`} className="field-error col-span-full">
                    {fault}
                  </p>
                )}
              </div>
            );
          })}
        </div>
      )}
      <datalist id={pageListId}>
        {links.map(({ href, label }) => (
          <option key={href} value={href} label={label} />
        ))}
      </datalist>
    </div>
  );
}
