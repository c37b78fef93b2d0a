import { type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useAction } from './action';
import { isPaused, pauseActions, usePaused } from './pause';

interface DialogProps {
  title: string;
  text?: string;
  /** Nothing closes it while it is. */
  busy?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. The browser holds focus inside, closes it on Escape and gives focus back. */
export function Dialog({ title, text, busy, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    pauseActions();
  }, []);
  return (
    <dialog
      ref={dialog}
      // React also passes on the closing of a dialog inside this one.
      onClose={({ target }) => target === dialog.current && onClose()}
      onCancel={(event) => busy && event.preventDefault()}
      closedby={busy ? 'none' : 'closerequest'}
      aria-labelledby={titleId}
      className="dialog tone-white p-5 text-left sm:p-8"
    >
      <h2 id={titleId} className="text-h3">
        {title}
      </h2>
      {text && <p className="mt-2 text-muted">{text}</p>}
      <div className="mt-5">{children}</div>
    </dialog>
  );
}

export function CloseButton({ busy, className = 'button', children }: CloseProps) {
  const paused = usePaused();
  return (
    <button
      type="button"
      onClick={({ currentTarget }) => busy || isPaused() || currentTarget.closest('dialog')?.close()}
      aria-disabled={busy || paused}
      className={className}
    >
      {children}
    </button>
  );
}

interface CloseProps {
  busy?: boolean;
  className?: string;
  children: ReactNode;
}

interface AskProps extends Omit<DialogProps, 'busy'> {
  /** The words of the two buttons, and of the second while it works. */
  words: [cancel: string, confirm: string, working: string];
  danger?: boolean;
  /** It cannot be confirmed yet. The dialog says why. */
  unready?: boolean;
  /** Resolves with what to say, which closes the dialog, or with nothing if the caller shows what comes next. */
  run(form: FormData): Promise<unknown>;
}

/** A dialog that asks before a change, and shows inside itself why the change failed. */
export function ConfirmDialog({
  words: [cancel, confirm, working],
  danger,
  unready,
  run,
  children,
  ...dialog
}: AskProps) {
  const [error, setError] = useState('');
  const { busy, change } = useAction(setError);
  const paused = usePaused();

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    if (unready || isPaused()) return;
    change(async () => {
      setError('');
      const said = await run(new FormData(form));
      if (typeof said === 'string') form.closest('dialog')?.close();
      return said;
    });
  }

  return (
    <Dialog {...dialog} busy={busy}>
      <form onSubmit={submit}>
        {children}
        <p role="alert" className="field-error">
          {error}
        </p>
        <div className="mt-5 flex flex-wrap gap-3 max-sm:*:grow">
          <CloseButton busy={busy} className="button button-outline aria-disabled:opacity-50">
            {cancel}
          </CloseButton>
          <button
            type="submit"
            aria-disabled={busy || paused || unready}
            className={`button ${danger ? 'button-danger' : ''}`}
          >
            {busy ? working : confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
