import { type ComponentProps, useId } from 'react';
import { Icon } from './icon';

interface DialogProps extends ComponentProps<'dialog'> {
  title: string;
  text?: string;
  closeLabel: string;
}

/** A dialog's markup, to open with `showModal`. The browser traps focus, closes on Escape and restores focus. */
export function DialogFrame({ title, text, closeLabel, children, ...dialog }: DialogProps) {
  const titleId = useId();
  return (
    <dialog {...dialog} aria-labelledby={titleId} className="dialog tone-white">
      <div className="relative p-5 sm:p-8">
        <h2 id={titleId} className="pr-10 text-h3">
          {title}
        </h2>
        <p className="mt-2 text-base text-muted empty:hidden">{text}</p>
        <div className="mt-6">{children}</div>
        <button
          type="button"
          data-close
          aria-label={closeLabel}
          className="absolute top-3 right-3 rounded-control p-3 text-muted hover:bg-tint sm:top-6 sm:right-5"
        >
          <Icon name="cross" />
        </button>
      </div>
    </dialog>
  );
}
