import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

const keptAlive: object[] = [];

/** Two adjustments for a process that runs for weeks. docs/performance.md gives the gain of each. */
export function tuneEngine(): void {
  // On a large machine, V8 otherwise lets garbage reach three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // While the server is idle, V8 forgets the shape of Node's tick objects unless one is alive. Every reply is then slower.
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}
