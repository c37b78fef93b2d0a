import { type ComponentProps, createContext, type ReactNode, use, useEffect, useState } from 'react';

const ReadOnlyContext = createContext(false);

export const useReadOnly = () => use(ReadOnlyContext);

/** Locks every field inside it. Unlike a disabled fieldset, it leaves folds, searching and copying alone. */
export function ReadOnly({ when, children }: { when: boolean; children: ReactNode }) {
  useEffect(() => {
    if (!when) return;
    // In a read-only field the space bar scrolls the page, which would happen to someone who is locked out mid-sentence.
    function ignoreSpace(event: KeyboardEvent) {
      if (event.key === ' ' && (event.target as Element).matches('[readonly], [aria-readonly=true]'))
        event.preventDefault();
    }
    document.addEventListener('keydown', ignoreSpace);
    return () => document.removeEventListener('keydown', ignoreSpace);
  }, [when]);
  return <ReadOnlyContext value={when}>{children}</ReadOnlyContext>;
}

/** State for a change in progress, such as an open dialog or a drag. It is dropped when the fields are locked. */
export function useWhileEditing<State>() {
  const [state, setState] = useState<State>();
  if (useReadOnly() && state !== undefined) setState(undefined);
  return [state, setState] as const;
}

/** A button that changes the document. It uses `aria-disabled`, so that it keeps the focus when it becomes disabled. */
export function EditButton({ disabled, onClick, className, ...button }: ComponentProps<'button'>) {
  const isOff = useReadOnly() || disabled;
  return (
    <button
      type="button"
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
      className={`${className} aria-disabled:cursor-not-allowed aria-disabled:opacity-35`}
      {...button}
    />
  );
}
