import { type ReactNode, useRef, useState } from 'react';
import { announce } from './announce';
import { refetchChanged } from './api';
import { isPaused, pauseActions, usePaused } from './pause';

export const rowButton = 'button button-outline button-small relative';

/**
 * Runs one mutation at a time, and then refetches the queries that it affects. `busy` stays true until the refetch has
 * finished.
 */
export function useAction(onError = (message: string) => announce(message, 'failure')) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  /** If `work` resolves with a string, that string is shown in a toast. */
  async function change(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    pauseActions();
    try {
      const message = await work();
      if (typeof message === 'string') announce(message);
    } catch (error) {
      onError((error as Error).message);
    }
    await refetchChanged();
    running.current = false;
    setBusy(false);
  }
  return { busy, change };
}

interface ActionProps {
  /** May resolve with a success message. If it rejects, the error's message is shown. */
  run(): Promise<unknown>;
  className?: string;
  /** The button's label while a slow action is running. */
  busyLabel?: string;
  children: ReactNode;
}

/** A button that runs a mutation and shows the outcome in a toast. */
export function Action({ run, className = rowButton, busyLabel, children }: ActionProps) {
  const { busy, change } = useAction();
  const paused = usePaused();
  return (
    <button
      type="button"
      onClick={() => isPaused() || change(run)}
      aria-disabled={busy || paused}
      className={className}
    >
      {(busy && busyLabel) || children}
    </button>
  );
}
