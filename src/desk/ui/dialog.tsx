import { type FormEvent, type ReactNode, type SyntheticEvent, useEffect, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '../../site/ui/icon';
import { useAction } from './action';
import { isPaused, pauseActions, usePaused } from './pause';

interface DialogProps {
  title: string;
  text?: string;
  /**
   * Both sizes add a Close button. `tall` is `wide` with a fixed height, so the layout does not jump as a search
   * filters its content.
   */
  size?: keyof typeof sizes;
  /** While this is true, Escape does not close the dialog. */
  busy?: boolean;
  onClose(): void;
  children: ReactNode;
}

const wide = 'w-[min(100%-1rem,62rem)] sm:p-7';
const sizes = { wide, tall: `${wide} h-[46rem]` };

/**
 * React bubbles events out of a portal, so they would otherwise reach the form, dialog or editor that opened this one.
 */
const stopBubbling = (event: SyntheticEvent) => event.stopPropagation();

/** A modal that is open for as long as it is mounted. The browser keeps the focus inside, and closes it on Escape. */
export function Dialog({ title, text, size, busy, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    pauseActions();
    // The browser restores the focus when a dialog is closed, but not when an open dialog is unmounted.
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      onClose={(event) => {
        stopBubbling(event);
        onClose();
      }}
      onCancel={(event) => {
        stopBubbling(event);
        if (busy) event.preventDefault();
      }}
      onChange={stopBubbling}
      onKeyDown={stopBubbling}
      onSubmit={stopBubbling}
      closedby={busy ? 'none' : 'closerequest'}
      aria-labelledby={titleId}
      className={`dialog tone-white p-5 ${size ? sizes[size] : 'sm:p-8'}`}
    >
      <div className="flex items-start justify-between gap-4">
        <h2 id={titleId} className="text-h3">
          {title}
        </h2>
        {size && (
          <button
            type="button"
            aria-label="Close"
            onClick={() => dialog.current?.close()}
            className="button button-outline button-small px-2"
          >
            <Icon name="cross" />
          </button>
        )}
      </div>
      {text && <p className="mt-2 text-muted">{text}</p>}
      <div className={size ? 'mt-4' : 'mt-5'}>{children}</div>
    </dialog>,
    document.body,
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

interface ConfirmProps extends Omit<DialogProps, 'busy'> {
  /** The labels of the two buttons, and of the confirm button while the action runs. */
  labels: [cancel: string, confirm: string, working: string];
  danger?: boolean;
  /** Disables the confirm button. The dialog's content should explain why. */
  confirmDisabled?: boolean;
  /**
   * Resolving with a success message closes the dialog. Resolving with nothing leaves it open, for the caller to
   * handle.
   */
  run(form: FormData): Promise<unknown>;
}

/**
 * A dialog that asks for confirmation before a mutation. If the mutation fails, the error is shown inside the dialog.
 */
export function ConfirmDialog({
  labels: [cancel, confirm, busyLabel],
  danger,
  confirmDisabled,
  run,
  children,
  ...dialog
}: ConfirmProps) {
  const [error, setError] = useState('');
  const { busy, change } = useAction(setError);
  const paused = usePaused();

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    if (confirmDisabled || isPaused()) return;
    change(async () => {
      setError('');
      const message = await run(new FormData(form));
      if (typeof message === 'string') form.closest('dialog')?.close();
      return message;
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
            aria-disabled={busy || paused || confirmDisabled}
            className={`button ${danger ? 'button-danger' : ''}`}
          >
            {busy ? busyLabel : confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
