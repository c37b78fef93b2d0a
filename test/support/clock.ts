import { onTestFinished, vi } from 'vitest';

/** Moves the time of day until the test ends. Timers are untouched, as they are by a real jump. */
export function setClock(time: number | string, { runs = true } = {}) {
  vi.useRealTimers();
  if (runs) vi.useFakeTimers({ toFake: ['Date'], now: new Date(time), shouldAdvanceTime: true });
  else vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}
