import { Worker } from 'node:worker_threads';

/** A message to one connection in the worker. A `script` may hold several statements, and returns no rows. */
export type SqliteRequest =
  { open: string } | { sql: string; parameters: readonly unknown[] } | { script: string } | { close: true };

export interface SqliteReply {
  rows?: Record<string, unknown>[];
  changes?: number;
  wrote?: boolean;
  inTransaction?: boolean;
  error?: { message: string; code?: string };
}

export type SqliteThread = ReturnType<typeof startSqliteThread>;

/** SQLite blocks its thread during each query, so it runs in a worker and not on the thread that serves pages. */
export function startSqliteThread() {
  // The bundle has an entry of the same name: see tools/build/bundle-cli.ts.
  const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
    // The worker needs none of this process's Node options, such as a TypeScript loader.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  const waiting: ((reply: SqliteReply) => void)[] = [];
  let nextConnectionId = 0;

  worker.on('message', (reply: SqliteReply) => {
    waiting.shift()?.(reply);
    if (waiting.length === 0) worker.unref();
  });
  // An idle worker must not keep the process alive.
  worker.unref();

  return {
    /** Returns a function that sends requests to a new connection. The worker replies in the order of the requests. */
    connection() {
      const id = nextConnectionId++;
      return (request: SqliteRequest) =>
        new Promise<SqliteReply>((resolve) => {
          worker.postMessage([id, request]);
          waiting.push(resolve);
          worker.ref();
        });
    },
    stop: () => worker.terminate(),
  };
}
