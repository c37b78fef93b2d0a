import { type ReactNode, use, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { fill } from '../../../lib/placeholders';
import { Icon } from '../../../site/ui/icon';
import { useEditorSite } from '../site';
import { type FieldFault, FieldHostContext, fieldId } from './field-props';
import { startsWith } from './spec';

interface FoldProps {
  path: FieldPath;
  label: string;
  summary?: string;
  faults: FieldFault[];
  tools?: ReactNode;
  children: ReactNode;
}

/** A collapsible group of fields. They are not rendered while it is closed, which keeps long documents fast. */
export function Fold({ path, label, summary, faults, tools, children }: FoldProps) {
  const { goTo } = use(FieldHostContext);
  const { placeholders } = useEditorSite();
  const [open, setOpen] = useState(false);
  const [followed, setFollowed] = useState<typeof goTo>();
  if (goTo !== followed) {
    setFollowed(goTo);
    if (goTo?.field && startsWith(goTo.field, path)) setOpen(true);
  }
  return (
    <div
      data-field={fieldId(path)}
      className={`rounded-control border bg-white ${faults.length && !open ? 'border-error' : 'border-line'}`}
    >
      <div className="flex items-center pr-1">
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="flex min-h-10 min-w-0 flex-1 items-center gap-1.5 rounded-control py-1 pl-2 text-left"
        >
          <Icon name="chevron" className={`size-4 text-muted ${open ? '' : '-rotate-90'}`} />
          <span className="min-w-0">
            <span className={`block ${summary ? 'truncate text-xs text-muted' : 'text-sm font-semibold'}`}>
              {label}
              {faults.length > 0 && !open && <b className="ml-2 text-xs text-error">To mend</b>}
            </span>
            {summary && (
              <span className="block truncate text-sm leading-tight font-medium">{fill(summary, placeholders)}</span>
            )}
          </span>
        </button>
        {tools}
      </div>
      {open && <div className="grid gap-3.5 border-t border-line p-2.5">{children}</div>}
    </div>
  );
}
