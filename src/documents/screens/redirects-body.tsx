import { useCallback, useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { RedirectRow } from '../../content/kinds/redirects';
import { sizeFault } from '../../content/size';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { announce } from '../../desk/ui/announce';
import { Field } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { EmptyState } from '../../desk/ui/states';
import { Icon } from '../../site/ui/icon';
import type { BodyProps } from './body';
import { EditButton } from './fields/read-only';
import { UndoTools, useUndo } from './fields/undo';
import { RedirectFields, redirectColumns, redirectId, useRedirectRows } from './redirect-rows';
import { useEditorSite } from './site';

const maxShown = 100;

export default function RedirectsBody(props: BodyProps) {
  const { file, goTo } = props;
  const mayPublish = useSession().may('publish');
  const { links } = useEditorSite();
  const { change, history } = useUndo(props);
  const { rows, keys, faultOf, keyOf } = useRedirectRows(props);
  const [query, setQuery] = useState('');
  const pageListId = useId();

  // The row that is being edited stays in the list, even if it no longer matches the search.
  const [editing, setEditing] = useState<string>();
  const [focused, setFocused] = useState<{ key?: string } | 'newest'>();
  if (focused === 'newest') setFocused({ key: keys.at(-1) });
  const focusedKey = focused === 'newest' ? undefined : focused?.key;
  const showFault = useEffectEvent(() => goTo && setFocused({ key: keyOf(goTo) }));
  useEffect(() => void (goTo && showFault()), [goTo]);
  useEffect(() => void (focused && document.getElementById(redirectId(focusedKey))?.focus()), [focused, focusedKey]);

  function addRow() {
    const grown = { rows: [...rows, { from: '', to: '' }] };
    const fault = sizeFault(file, grown);
    if (fault) return announce(`Nothing was added. With that, the list ${fault}.`, 'failure');
    change(grown);
    setFocused('newest');
  }

  // For the callback of a memoised row, which outlives a render.
  const latest = useRef({ rows, keys, change });
  latest.current = { rows, keys, change };
  const changeRow = useCallback((key: string, row?: RedirectRow) => {
    const { rows, keys, change } = latest.current;
    change({ rows: rows.toSpliced(keys.indexOf(key), 1, ...(row ? [row] : [])) });
  }, []);

  const words = query.trim().toLowerCase();
  const isPinned = (at: number) => keys[at] === focusedKey || keys[at] === editing;
  const matches = (at: number) => !words || `${rows[at]?.from} ${rows[at]?.to}`.toLowerCase().includes(words);
  const found = [...rows.keys()].filter((at) => isPinned(at) || matches(at)).reverse();
  const faulty = new Set(found.filter((at) => faultOf(keys[at])).slice(0, maxShown));
  const shown = found.filter((at, place) => place < maxShown || isPinned(at) || faulty.has(at));
  const pageList = useMemo(
    () => links.map(({ href, label }) => <option key={href} value={href} label={label} />),
    [links],
  );

  return (
    <div className="mx-auto max-w-5xl p-5 pb-24 md:pt-8">
      <p className="mb-4 max-w-3xl text-sm text-muted">
        A visitor to an old address is sent to the new one. <code>/news/*</code> stands for all that is below /news. A
        temporary redirect tells search engines that the old address will be back.{' '}
        {mayPublish && (
          <Link to={screens.notFound.path} className="link">
            See the addresses most often not found
          </Link>
        )}
      </p>
      <div className="mb-3 flex flex-wrap items-end gap-3">
        <Field
          label="Search"
          type="search"
          placeholder="Old or new address"
          className="min-w-48 flex-1 max-sm:basis-full"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setFocused(undefined);
            setEditing(undefined);
          }}
        />
        {mayPublish && (
          <Link to="/site/import" className={`${rowButton} min-h-10`}>
            Import CSV
          </Link>
        )}
        <EditButton className="button button-small min-h-10" onClick={addRow}>
          <Icon name="plus" className="size-4" /> Add redirect
        </EditButton>
        <UndoTools {...history} className="py-1.5" />
      </div>
      <p role="status" className="mb-2 text-sm">
        <b>{formatCount(found.length, 'redirect')}.</b>{' '}
        {shown.length < found.length && `The newest ${maxShown} are shown; search for the others.`}
      </p>
      {shown.length === 0 ? (
        <EmptyState title={rows.length ? 'Nothing matches' : 'No redirects'}>
          Changing a page’s address adds one by itself.
        </EmptyState>
      ) : (
        <div className="rows">
          <div aria-hidden="true" className={`${redirectColumns} bg-tint py-2 text-xs font-semibold max-sm:hidden`}>
            <span>Old address</span>
            <span>New address</span>
          </div>
          {shown.map((at) => (
            <RedirectFields
              key={keys[at]}
              rowKey={keys[at] as string}
              row={rows[at] as RedirectRow}
              fault={faultOf(keys[at])}
              pageListId={pageListId}
              onFocus={setEditing}
              onChange={changeRow}
            />
          ))}
        </div>
      )}
      <datalist id={pageListId}>{pageList}</datalist>
    </div>
  );
}
