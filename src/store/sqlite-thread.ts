import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** What a connection can be asked. A `script` is several statements and gives no rows. */
export type Order =
  { open: string } | { sql: string; parameters: readonly unknown[] } | { script: string } | { close: true };

export interface Answer {
  rows?: Record<string, unknown>[];
  changes?: number;
  wrote?: boolean;
  inTransaction?: boolean;
  error?: { message: string; code?: string };
}

/** As text, so that it runs the same from the source and from the bundle. */
const program = `
  const { parentPort, workerData: driver } = require('node:worker_threads');
  const Database = require(driver);
  const connections = new Map();

  // A statement is slow to prepare, and holds memory that the collector cannot see.
  const statements = new WeakMap();
  function prepared(database, sql) {
    if (!(statements.get(database)?.size < 200)) statements.set(database, new Map());
    const known = statements.get(database);
    if (!known.has(sql)) known.set(sql, database.prepare(sql));
    return known.get(sql);
  }

  function obey(connection, { open, sql, parameters, script, close }) {
    const database = connections.get(connection);
    if (open) return void connections.set(connection, new Database(open, { timeout: 0, fileMustExist: true }));
    if (close) return void (connections.delete(connection) && database.close());
    if (!database) throw new Error('The store has been closed.');
    if (script) return void database.exec(script);
    const statement = /^(select|insert|update|delete) /.test(sql) ? prepared(database, sql) : database.prepare(sql);
    const result = statement.reader ? { rows: statement.all(parameters) } : statement.run(parameters);
    return { ...result, wrote: !statement.readonly };
  }

  parentPort.on('message', ([connection, order]) => {
    let answer;
    try {
      answer = obey(connection, order);
    } catch ({ message, code }) {
      answer = { error: { message, code } };
    }
    parentPort.postMessage({ ...answer, inTransaction: connections.get(connection)?.inTransaction });
  });`;

export type SqliteThread = ReturnType<typeof startSqliteThread>;

/** SQLite blocks its thread for as long as a query or the disk takes, so it never runs on the one that serves pages. */
export function startSqliteThread() {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  const worker = new Worker(program, { eval: true, execArgv: [], workerData: driver, resourceLimits });
  const waiting: ((answer: Answer) => void)[] = [];
  let connections = 0;

  worker.on('message', (answer: Answer) => {
    waiting.shift()?.(answer);
    if (waiting.length === 0) worker.unref();
  });
  // Idle, it does not keep the process alive.
  worker.unref();

  return {
    /** Gives the way to speak to one more connection. Orders are answered in turn. */
    connection() {
      const connection = connections++;
      return (order: Order) =>
        new Promise<Answer>((resolve) => {
          worker.postMessage([connection, order]);
          waiting.push(resolve);
          worker.ref();
        });
    },
    stop: () => worker.terminate(),
  };
}
