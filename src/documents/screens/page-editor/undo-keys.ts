import { useEffect, useEffectEvent } from 'react';
import { usePage } from './page-data';

/** Binds Ctrl+Z to undo, and Ctrl+Y and Ctrl+Shift+Z to redo. The preview's iframe needs its own listener. */
export function useUndoKeys(target?: Document) {
  const { undo, redo } = usePage();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // The shortcuts are off while a dialog is open, because the user would not see the page change.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
    // On a non-Latin keyboard layout, the physical key is used instead of the character.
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
