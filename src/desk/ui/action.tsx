import { type ReactNode, useRef, useState } from 'react';
import { announce } from './announce';
import { refetchChanged } from './api';
import { isPaused, pauseActions, usePaused } from './pause';

export const rowButton = 'button button-outline button-small relative';

/** Runs one change at a time and then refetches what it touched. It stays busy until the screen shows the result. */
export function useAction(onError = (message: string) => announce(message, 'failure')) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  /** `work` resolves with what to say, if anything. */
  async function change(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    pauseActions();
    try {
      const said = await work();
      if (typeof said === 'string') announce(said);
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
  /** Resolves with what to say, or rejects with why not. */
  run(): Promise<unknown>;
  className?: string;
  /** Its words while it works, if that takes a while. */
  working?: string;
  children: ReactNode;
}

/** A button that changes something and says how that went. */
export function Action({ run, className = rowButton, working, children }: ActionProps) {
  const { busy, change } = useAction();
  const paused = usePaused();
  return (
    <button
      type="button"
      onClick={() => isPaused() || change(run)}
      aria-disabled={busy || paused}
      className={className}
    >
      {(busy && working) || children}
    </button>
  );
}
