import { useSyncExternalStore } from 'react';

/** Longer than the gap in a double click or a double tap. */
const pauseMs = 600;

let activePauses = 0;
const listeners = new Set<() => void>();

function countPause(step: 1 | -1) {
  activePauses += step;
  for (const listener of listeners) listener();
}

/**
 * Disables every action button for a moment. Otherwise the second click of a double click could hit a button that has
 * just moved or opened under the pointer.
 */
export function pauseActions() {
  countPause(1);
  setTimeout(countPause, pauseMs, -1);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const isPaused = () => activePauses > 0;
export const usePaused = () => useSyncExternalStore(subscribe, isPaused);

// Links and checkboxes can also move under the pointer, so every repeated click is cancelled during a pause.
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2 || !isPaused()) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
