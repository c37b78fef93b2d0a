import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { SqliteReply, SqliteRequest, SqliteThread } from './sqlite-thread';

/** Outlasts an erasure's rewrite of several gigabytes. Whoever keeps a visitor waiting has a shorter limit. */
const lockWaitMs = 120_000;
const retryMs = (waitedMs: number) => (waitedMs < 1000 ? 3 : 50);

/** FULL syncs every commit; secure_delete overwrites what is erased; the log shrinks again after a large write. */
const setUp = `
  pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON; pragma secure_delete = ON;
  pragma journal_size_limit = 16000000; select count(*) from sqlite_schema`;

/** Forgets cached pages and reads the schema, so that a damaged file fails now and not at the next start. */
const readAfresh = 'pragma shrink_memory; select count(*) from sqlite_schema';

/** Another connection holds the write lock. The store is sound, and the same write can succeed later. */
export const isLocked = (error: unknown) => Boolean((error as SqliteReply['error'])?.code?.startsWith('SQLITE_BUSY'));

/** One connection to a file that other processes write to as well, lent to one caller at a time. */
export class SharedFileDriver implements Driver, DatabaseConnection {
  private readonly send: (request: SqliteRequest) => Promise<SqliteReply>;
  private inTransaction = false;
  private identity = '';
  private readAt = 0;
  private lent = Promise.resolve();
  private giveBack = () => {};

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
      await this.run({ script: setUp });
      this.identity = identityOf(this.file);
    } catch (error) {
      await this.destroy();
      throw error;
    } finally {
      await this.releaseConnection();
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const earlier = this.lent;
    let giveBack = () => {};
    this.lent = new Promise((resolve) => {
      giveBack = resolve;
    });
    await earlier;
    this.giveBack = giveBack;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.giveBack();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows = [], changes, wrote } = await this.run({ sql, parameters });
    if (wrote && !this.inTransaction) this.checkInPlace();
    for (const row of rows) restoreBuffers(row);
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('Read SQLite a page at a time.');
  }

  async beginTransaction(): Promise<void> {
    this.checkInPlace();
    // Only a checkpoint should change the file, so this is rare.
    const changedAt = statSync(this.file).ctimeMs;
    if (changedAt !== this.readAt) await this.run({ script: readAfresh });
    this.readAt = changedAt;
    // A transaction that starts by reading cannot wait for the write lock later.
    await this.run({ script: 'begin immediate' });
  }

  async commitTransaction(): Promise<void> {
    await this.run({ script: 'commit' });
    this.checkInPlace();
  }

  async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite has already rolled back.
    if (this.inTransaction) await this.run({ script: 'rollback' });
  }

  async destroy(): Promise<void> {
    await this.run({ close: true });
  }

  /** SQLite's own wait for a lock would hold up every other query on the thread. */
  private async run(request: SqliteRequest): Promise<SqliteReply> {
    const began = performance.now();
    for (;;) {
      const reply = await this.send(request);
      this.inTransaction = reply.inTransaction ?? false;
      if (!reply.error) return reply;
      const waitedMs = performance.now() - began;
      if (!isLocked(reply.error) || waitedMs > lockWaitMs) {
        throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
      }
      // A write that waits lends out the connection, so that reads go on and waits do not add up.
      const lends = !this.inTransaction;
      if (lends) await this.releaseConnection();
      await sleep(retryMs(waitedMs));
      if (lends) await this.acquireConnection();
    }
  }

  /** SQLite goes on writing to a file that has been deleted, and what it writes is lost with the process. */
  private checkInPlace(): void {
    if (identityOf(this.file) === this.identity) return;
    throw new Error(`${this.file} was removed, emptied or replaced while in use. Put it back, or restart.`);
  }
}

function identityOf(file: string): string {
  const [main, log] = [file, `${file}-wal`].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return `${main?.size ? main.ino : 'none'} ${log?.ino}`;
}

/** A Buffer crosses threads as a plain array of bytes. */
function restoreBuffers(row: Record<string, unknown>): void {
  for (const column in row) {
    const value = row[column];
    if (value instanceof Uint8Array) row[column] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
}
