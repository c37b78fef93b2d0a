import { useSyncExternalStore } from 'react';

/** Longer than the gap in a double click or a double tap. */
const pauseMs = 600;

let holds = 0;
const listeners = new Set<() => void>();

function addHold(step: 1 | -1) {
  holds += step;
  for (const listener of listeners) listener();
}

/**
 * Makes every action button wait a moment. The second half of a double click would otherwise land on whatever has
 * slid or opened under the pointer.
 */
export function pauseActions() {
  addHold(1);
  setTimeout(addHold, pauseMs, -1);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const isPaused = () => holds > 0;
export const usePaused = () => useSyncExternalStore(subscribe, isPaused);

// What has slid under the pointer may also be a link, or a box to tick.
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2 || !isPaused()) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
