import { type ChangeEvent, useMemo } from 'react';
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
  // A cell is always text: a CSV file can hold nothing else, and the server stores nothing else.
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

export const redirectColumns = 'grid grid-cols-[minmax(0,1fr)_minmax(0,1fr)_2.5rem] gap-x-3 px-3';

interface RedirectFieldsProps {
  id: string;
  row?: RedirectRow;
  fault?: string;
  pageListId: string;
  onFocus(): void;
  /** Called with nothing to remove the row. */
  onChange(row?: RedirectRow): void;
}

export function RedirectFields({
  id,
  row = { from: '', to: '' },
  fault,
  pageListId,
  onFocus,
  onChange,
}: RedirectFieldsProps) {
  const readOnly = useReadOnly();
  const bind = (field: keyof RedirectRow) => ({
    value: row[field],
    className: 'control',
    maxLength: 2000,
    spellCheck: false,
    readOnly,
    'aria-invalid': Boolean(fault),
    'aria-describedby': fault && `${id}-fault`,
    onFocus,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange({ ...row, [field]: target.value }),
  });
  return (
    <div className={`${redirectColumns} py-2`}>
      <input id={id} aria-label="Old address" placeholder="/old-page" {...bind('from')} />
      <input aria-label="New address" placeholder="/new-page" list={pageListId} {...bind('to')} />
      <EditButton
        aria-label={`Remove the redirect from ${row.from}`}
        onClick={({ detail }) => detail < 2 && onChange()}
        className="grid place-items-center rounded-control text-muted not-aria-disabled:hover:bg-tint not-aria-disabled:hover:text-error"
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
}
