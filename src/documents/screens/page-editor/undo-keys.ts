import { useEffect, useEffectEvent } from 'react';
import { usePage } from './page-data';

/** Ctrl+Z undoes a step of the page, and Ctrl+Y or Ctrl+Shift+Z redoes it. The preview's frame needs a listener of its own. */
export function useUndoKeys(target?: Document) {
  const { undo, redo } = usePage();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // The page must not change unseen behind a dialog.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
    // On a keyboard in another script, the key's position stands for the Latin letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (letter !== 'Z' && letter !== 'Y') return;
    event.preventDefault();
    (letter === 'Y' || event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    target?.addEventListener('keydown', listener);
    return () => target?.removeEventListener('keydown', listener);
  }, [target]);
}
