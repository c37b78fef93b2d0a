import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '../../site/ui/icon';
import { pauseActions } from './pause';

/** React passes events up through a portal, to the form, dialog or editor that opened it. */
const keepInside = (event: SyntheticEvent) => event.stopPropagation();

interface WideDialogProps {
  title: string;
  /** Keeps one height, so that nothing jumps as a search narrows. */
  tall?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function WideDialog({ title, tall, onClose, children }: WideDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    pauseActions();
    return () => opener?.focus();
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      onClose={(event) => {
        keepInside(event);
        if (event.target === dialog.current) onClose();
      }}
      onCancel={keepInside}
      onChange={keepInside}
      onKeyDown={keepInside}
      onSubmit={keepInside}
      aria-labelledby={titleId}
      className={`dialog tone-white w-[min(100%-1rem,62rem)] p-5 sm:p-7 ${tall ? 'h-[46rem]' : ''}`}
    >
      <div className="mb-4 flex items-start justify-between gap-4">
        <h2 id={titleId} className="text-h3">
          {title}
        </h2>
        <button
          type="button"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
          className="button button-outline button-small px-2"
        >
          <Icon name="cross" />
        </button>
      </div>
      {children}
    </dialog>,
    document.body,
  );
}
