import type { ButtonHTMLAttributes } from 'react';
import { HiddenFields } from '../ui/hidden-fields';
import { setQueryString } from './use-query-string';

interface MoveProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** The query of the position that it leads to. */
  to: Record<string, string>;
  /** Where a page from the server should open. */
  anchor: string;
  /** For a change within a step, which Back should not have to undo. */
  replace?: boolean;
}

/** A button that leads to another position. Until scripts arrive, or without them, the server draws it. */
export function Move({ to, anchor, replace, ...button }: MoveProps) {
  return (
    <form
      action={`#${anchor}`}
      className="contents"
      onSubmit={(event) => {
        event.preventDefault();
        setQueryString(to, { replace });
      }}
    >
      <HiddenFields values={to} />
      <button type="submit" {...button} />
    </form>
  );
}
