import { mkdir } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { startHeartbeat } from './heartbeat';
import { migrate } from './migrate';
import { isOutage } from './outages';
import { connectPostgres } from './postgres';
import { cannotOpen, openStore, type Store, type StoreLocation, withSpool } from './store';

const retryMs = 1000;

/** Opens the server's store. If PostgreSQL is unavailable, the server still starts, and migrates once it is back. */
export async function openServerStore(location: StoreLocation, log: Logger): Promise<Store> {
  const { databaseUrl, spoolDir } = location;
  const store = databaseUrl ? await connectWithLazyMigration(location, databaseUrl, log) : await openStore(location);
  try {
    if (spoolDir) await mkdir(spoolDir, { recursive: true, mode: 0o700 }).then(() => store.spool.check());
    return store;
  } catch (cause) {
    await store.close();
    throw new Error(`Cannot write to SPOOL_DIR: ${(cause as Error).message}`, { cause });
  }
}

async function connectWithLazyMigration(location: StoreLocation, databaseUrl: string, log: Logger): Promise<Store> {
  let prepared: Promise<void> | undefined;
  function ready(): Promise<void> {
    prepared ??= prepare(databaseUrl).catch((error) => {
      setTimeout(() => (prepared = undefined), retryMs).unref();
      throw error;
    });
    return prepared;
  }

  await ready().catch((err) => {
    // Retrying cannot fix a wrong password or database name, so stop the start while the operator is watching.
    if (!isOutage(err)) throw cannotOpen(location, err);
    log.error({ err }, 'PostgreSQL is away; starting without it');
  });

  const store = connectPostgres(databaseUrl, ready);
  const heartbeat = startHeartbeat(store.pool);
  return withSpool({ ...store, close: () => store.close().finally(heartbeat.stop) }, location);
}

async function prepare(databaseUrl: string): Promise<void> {
  const store = connectPostgres(databaseUrl);
  try {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(store.db);
    const encoding = rows[0]?.server_encoding;
    // SQL_ASCII stores any bytes unchanged. Only the server checks the encoding, so that commands can still get the
    // leads out of an unsuitable database.
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
      throw new Error(
        `its encoding is ${encoding}, which cannot hold every name. Make a database with "createdb --encoding UTF8 ` +
          '--template template0", and move any leads to it with "xdr-site backup" and "xdr-site restore".',
      );
    }
    await migrate(store);
  } finally {
    await store.close();
  }
}
