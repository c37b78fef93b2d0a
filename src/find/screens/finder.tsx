import { type KeyboardEvent, Suspense, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import { Icon } from '../../site/ui/icon';

// The box is part of the shell and only the results load on demand, so that no key is lost while they download.
const Results = onDemand(() => import('./results'));

const magnifier = 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11m4 9.5 4 4';
const listId = 'find-results';

export function FindButton({ onClick }: { onClick(): void }) {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={onClick}
      className="flex h-9 max-w-md min-w-24 flex-1 items-center gap-2 rounded-control border border-field bg-panel px-3 text-sm whitespace-nowrap text-muted hover:text-fg"
    >
      <Icon path={magnifier} className="size-4" />
      <span>
        Find<span className="max-md:sr-only"> a person, page or setting</span>
      </span>
      <kbd aria-hidden className="ml-auto font-sans text-xs max-md:hidden">
        {/Mac|iP/.test(navigator.platform) ? '⌘K' : 'Ctrl+K'}
      </kbd>
    </button>
  );
}

/** Listens for Ctrl+K, and returns the dialog while it is open. */
export function useFinder() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: globalThis.KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
      // In an article's text the same keys make a link, and the editor has then taken the event.
      if (event.key.toLowerCase() !== 'k' || event.defaultPrevented) return;
      event.preventDefault();
      if (!document.querySelector('dialog[open]')) setOpen(true);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return { finder: open && <Finder onClose={() => setOpen(false)} />, openFinder: () => setOpen(true) };
}

function Finder({ onClose }: { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  /** `entered` says that Enter was pressed for this very text. Its result opens as soon as it is known. */
  const [{ text, active, entered }, setState] = useState({ text: '', active: 0, entered: false });
  const [count, setCount] = useState(0);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** The browser's `close` event comes late, and a Ctrl+K before it would open nothing. */
  function close() {
    dialog.current?.close();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setState({ text, active: count && (active + step + count) % count, entered: false });
    else if (event.key === 'Enter') setState({ text, active, entered: true });
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      aria-label="Find"
      closedby="any"
      onClose={onClose}
      className="dialog tone-white mt-2 flex max-h-[min(36rem,100dvh-1rem)] flex-col overflow-hidden sm:mt-[min(12vh,6rem)] sm:max-h-[min(36rem,85dvh)]"
    >
      <div className="flex items-center gap-3 border-b border-line pr-2 pl-4">
        <Icon path={magnifier} className="size-5 text-muted" />
        <input
          role="combobox"
          aria-label="Find a person, page, setting or screen"
          aria-autocomplete="list"
          aria-expanded={count > 0}
          aria-controls={count > 0 ? listId : undefined}
          aria-activedescendant={active < count ? `${listId}-${active}` : undefined}
          placeholder="A person, page, setting or screen"
          maxLength={500}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={({ target }) => setState({ text: target.value, active: 0, entered: false })}
          onKeyDown={onKeyDown}
          className="h-14 min-w-0 flex-1 outline-none placeholder:text-muted"
        />
        <button type="button" aria-label="Close" onClick={close} className="p-2.5 text-muted hover:text-fg">
          <Icon name="cross" />
        </button>
      </div>
      <Suspense fallback={<p className="px-4 py-3 text-sm text-muted">Loading…</p>}>
        <Results id={listId} text={text.trim()} {...{ active, entered }} onCount={setCount} onLeave={close} />
      </Suspense>
    </dialog>
  );
}
