import type { ButtonHTMLAttributes } from 'react';
import { HiddenFields } from '../ui/hidden-fields';
import { setQueryString } from './use-query-string';

interface PositionButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** The query parameters of the target position. */
  to: Record<string, string>;
  /** The id of the element to scroll to when the server renders the target position. */
  anchor: string;
  /** Replaces the history entry. Use it for a change within a step, which Back should not have to undo. */
  replace?: boolean;
}

/** A button that goes to another position in the tour. It submits a GET form, so it also works without JavaScript. */
export function PositionButton({ to, anchor, replace, ...button }: PositionButtonProps) {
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
