import { type ChangeEvent, memo, useMemo } from 'react';
import { listIn } from '../../content/data';
import type { Fault } from '../../content/fault';
import { checkRows, isBlankRow, type RedirectRow, rowReader } from '../../content/kinds/redirects';
import { Icon } from '../../site/ui/icon';
import type { BodyProps } from './body';
import { EditButton, useReadOnly } from './fields/read-only';
import { useKeys } from './fields/use-keys';
import { useEditorSite } from './site';

/** The rows as they are typed, each with a key that follows it, and their faults by key. */
export function useRedirectRows({ data, faults }: BodyProps) {
  const { placeholders } = useEditorSite();
  // An address is always text: a CSV file can hold nothing else, and the server stores nothing else.
  const rows = listIn(data, 'rows') as RedirectRow[];
  const keys = useKeys(rows);
  /** The server stores no blank rows, so it does not count them. */
  const storedKeys = () => keys.filter((_, at) => !isBlankRow(rows[at] as RedirectRow));
  const keyOf = ({ field }: Fault, stored = storedKeys()) => stored[Number(field?.[1])];

  const readRow = useMemo(() => rowReader(placeholders), [placeholders]);
  const own = useMemo(() => {
    const found = new Map<string | undefined, string>();
    checkRows(rows, readRow, (message, at) => found.set(keys[at], message));
    return found;
  }, [rows, keys, readRow]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fault stays with its row when rows above it are removed
  const reported = useMemo(() => {
    const stored = storedKeys();
    return new Map(faults.map((fault) => [keyOf(fault, stored), fault.message]));
  }, [faults]);
  return { rows, keys, keyOf, faultOf: (key?: string) => own.get(key) ?? reported.get(key) };
}

export const redirectColumns =
  'grid grid-cols-[minmax(0,1fr)_2.5rem] gap-x-3 gap-y-1 px-3 sm:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_6.5rem_2.5rem]';

interface RedirectFieldsProps {
  rowKey: string;
  row: RedirectRow;
  fault?: string;
  pageListId: string;
  onFocus(key: string): void;
  /** Called with no row to remove the row. */
  onChange(key: string, row?: RedirectRow): void;
}

export const redirectId = (key?: string) => `redirect-${key}`;

/** One row. It is memoised, so that a keystroke does not draw the other hundred again. */
export const RedirectFields = memo(({ rowKey, row, fault, pageListId, onFocus, onChange }: RedirectFieldsProps) => {
  const id = redirectId(rowKey);
  const readOnly = useReadOnly();
  const bind = (field: 'from' | 'to') => ({
    value: row[field],
    className: 'control',
    maxLength: 2000,
    spellCheck: false,
    readOnly,
    'aria-invalid': Boolean(fault),
    'aria-describedby': fault && `${id}-fault`,
    onFocus: () => onFocus(rowKey),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange(rowKey, { ...row, [field]: target.value }),
  });
  return (
    <div className={`${redirectColumns} py-2`}>
      <input id={id} aria-label="Old address" placeholder="/old-page" {...bind('from')} />
      <input
        aria-label="New address"
        placeholder="/new-page"
        list={pageListId}
        {...bind('to')}
        className="control max-sm:col-start-1"
      />
      <label className="flex min-h-6 items-center gap-2 text-sm max-sm:col-start-1">
        <input
          type="checkbox"
          className="size-4"
          disabled={readOnly}
          checked={row.temporary === true}
          onChange={({ target }) => onChange(rowKey, { ...row, temporary: target.checked || undefined })}
        />
        Temporary
      </label>
      <EditButton
        aria-label={`Remove the redirect from ${row.from}`}
        onClick={({ detail }) => detail < 2 && onChange(rowKey)}
        className="grid place-items-center max-sm:col-start-2 max-sm:row-span-3 max-sm:row-start-1 rounded-control text-muted not-aria-disabled:hover:bg-tint not-aria-disabled:hover:text-error"
      >
        <Icon name="cross" />
      </EditButton>
      {fault && (
        <p id={`${id}-fault`} className="field-error col-span-full">
          {fault}
        </p>
      )}
    </div>
  );
});
