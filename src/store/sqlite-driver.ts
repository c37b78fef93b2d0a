import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { SqliteReply, SqliteRequest, SqliteThread } from './sqlite-thread';

/** Long enough for an erasure to rewrite several gigabytes. Requests from visitors have a shorter timeout. */
const lockWaitMs = 120_000;
const retryMs = (waitedMs: number) => (waitedMs < 1000 ? 3 : 50);

/**
 * FULL syncs every commit, secure_delete overwrites deleted rows, and the size limit shrinks the write-ahead log again
 * after a large write. A checkpoint every 3,500 pages, which is under that limit, copies a busy index page less often.
 */
const setUpScript = `
  pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON; pragma secure_delete = ON;
  pragma journal_size_limit = 16000000; pragma wal_autocheckpoint = 3500; select count(*) from sqlite_schema`;

/** Drops cached pages and reads the schema, so that a damaged file fails now and not at the next start. */
const rereadSchemaScript = 'pragma shrink_memory; select count(*) from sqlite_schema';

/** Whether the error only means that another connection holds the write lock, so that a retry can succeed. */
export const isLocked = (error: unknown) => Boolean((error as SqliteReply['error'])?.code?.startsWith('SQLITE_BUSY'));

/** One connection, guarded by a mutex, to a SQLite file that other processes also write to. */
export class SharedFileDriver implements Driver, DatabaseConnection {
  private readonly send: (request: SqliteRequest) => Promise<SqliteReply>;
  private inTransaction = false;
  private fileIdentity = '';
  private knownChangeTime = 0;
  private lastHolder = Promise.resolve();
  private unlock = () => {};

  constructor(
    private readonly file: string,
    thread: SqliteThread,
  ) {
    this.send = thread.connection();
  }

  async init(): Promise<void> {
    await this.acquireConnection();
    try {
      await this.run({ open: this.file });
      await this.run({ script: setUpScript });
      this.fileIdentity = identityOf(this.file);
    } catch (error) {
      await this.destroy();
      throw error;
    } finally {
      await this.releaseConnection();
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const previousHolder = this.lastHolder;
    let unlock = () => {};
    this.lastHolder = new Promise((resolve) => {
      unlock = resolve;
    });
    await previousHolder;
    this.unlock = unlock;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.unlock();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows = [], changes, wrote } = await this.run({ sql, parameters });
    if (wrote && !this.inTransaction) this.assertSameFile();
    for (const row of rows) restoreBuffers(row);
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('Read SQLite a page at a time.');
  }

  async beginTransaction(): Promise<void> {
    this.assertSameFile();
    // The file should change only at a checkpoint, so the schema is seldom read again.
    const changedAt = statSync(this.file).ctimeMs;
    if (changedAt !== this.knownChangeTime) await this.run({ script: rereadSchemaScript });
    this.knownChangeTime = changedAt;
    // Take the write lock now, because SQLite cannot wait for it once a transaction has started to read.
    await this.run({ script: 'begin immediate' });
  }

  async commitTransaction(): Promise<void> {
    await this.run({ script: 'commit' });
    this.assertSameFile();
  }

  async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite has already rolled back.
    if (this.inTransaction) await this.run({ script: 'rollback' });
  }

  async destroy(): Promise<void> {
    await this.run({ close: true });
  }

  /** Retries while the file is locked. SQLite's own busy timeout would block every other query on the thread. */
  private async run(request: SqliteRequest): Promise<SqliteReply> {
    const startedAt = performance.now();
    for (;;) {
      const reply = await this.send(request);
      this.inTransaction = reply.inTransaction ?? false;
      if (!reply.error) return reply;
      const waitedMs = performance.now() - startedAt;
      if (!isLocked(reply.error) || waitedMs > lockWaitMs) {
        throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
      }
      // Outside a transaction, release the mutex while waiting, so that reads continue and other writes wait in
      // parallel.
      const shouldRelease = !this.inTransaction;
      if (shouldRelease) await this.releaseConnection();
      await sleep(retryMs(waitedMs));
      if (shouldRelease) await this.acquireConnection();
    }
  }

  /** SQLite keeps writing to a deleted file without an error, and those writes are lost when the process ends. */
  private assertSameFile(): void {
    if (identityOf(this.file) === this.fileIdentity) return;
    throw new Error(`${this.file} was removed, emptied or replaced while in use. Put it back, or restart.`);
  }
}

function identityOf(file: string): string {
  const [main, log] = [file, `${file}-wal`].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return `${main?.size ? main.ino : 'none'} ${log?.ino}`;
}

/** A Buffer arrives from the worker thread as a plain Uint8Array. */
function restoreBuffers(row: Record<string, unknown>): void {
  for (const column in row) {
    const value = row[column];
    if (value instanceof Uint8Array) row[column] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
}
