import { createHash } from 'node:crypto';
import { connect as connectSocket, type Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { ContentDb } from './content-schema';
import { withinDeadline } from './deadline';
import { disconnect } from './heartbeat';
import type { Tables } from './schema';
import type { Connected } from './store';
import { createWriteCheck } from './write-check';

const statementTimeoutMs = 30_000;
const cancelTimeoutMs = 5000;

/** pg 8 treats these modes as verify-full, and pg 9 will not. Naming verify-full keeps the certificate check. */
const withExplicitSslMode = (url: string) =>
  /[?&]uselibpqcompat=true\b/.test(url)
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/g, 'verify-full');

/**
 * Kysely's queries wait for `ready`. PgBouncer may give each transaction a different connection, so never use session
 * state: no SET (SET LOCAL is fine), no named prepared statement and no session lock.
 */
export function connectPostgres(connectionString: string, ready?: () => Promise<void>): Connected & { pool: pg.Pool } {
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(connectionString),
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // Connections are recycled, because one that was made during a failover may have reached a read-only replica.
    maxLifetimeSeconds: 60,
    onConnect: (client) => addQueryTimeout(client as Session),
  });
  // A lost connection already fails its query. Without a listener, its error event would also crash the process.
  pool.on('error', () => {});

  const connect = ready ? () => ready().then(() => pool.connect()) : () => pool.connect();
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
  return {
    engine: 'postgres',
    db,
    content: db as unknown as ContentDb,
    checkWritable: createWriteCheck(db),
    pool,
    async lock(trx, names) {
      // Every transaction takes its locks in the same order, which prevents deadlocks.
      const keys = names.map((name) => String(createHash('sha256').update(name).digest().readBigInt64BE())).sort();
      // The idle timeout makes PostgreSQL release the locks if this connection stops responding.
      await sql`
        select set_config('idle_in_transaction_session_timeout', '20s', true), pg_advisory_xact_lock(key)
        from unnest(${keys}::bigint[]) as key`.execute(trx);
    },
    close: () => db.destroy(),
  };
}

/** Properties that a pg client has, but that its types do not declare. */
type Session = pg.Client & { readyForQuery: boolean; processID: number; secretKey: number };

/**
 * Cancels a query that times out, and closes its connection if that gets no reply. pg's `query_timeout` would leave the
 * query running and return a dead connection to the pool. PgBouncer rejects `statement_timeout` as a connection
 * parameter, and would leak a SET of it to other programs.
 */
async function addQueryTimeout(client: Session): Promise<void> {
  client.on('error', () => {});
  const socket = client.connection.stream as Socket;
  socket.setTimeout(statementTimeoutMs).on('timeout', () => {
    if (client.readyForQuery) return;
    cancelQuery(client);
    const { bytesRead } = socket;
    setTimeout(() => socket.bytesRead === bytesRead && disconnect(client), cancelTimeoutMs).unref();
  });
  // PgBouncer accepts connections while PostgreSQL is down and then stalls their queries, so test the connection.
  await withinDeadline(client.query('select 1'));
}

const cancelRequestCode = 80_877_102;

/** Sends the protocol's CancelRequest, which needs a separate connection. pg has no public method for this. */
function cancelQuery({ host, port, processID, secretKey }: Session): void {
  const request = Buffer.alloc(16);
  for (const [index, word] of [request.length, cancelRequestCode, processID, secretKey].entries()) {
    request.writeInt32BE(word, 4 * index);
  }
  const socket = connectSocket(host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port });
  // Let the server close the socket, because PgBouncer drops a cancel request whose sender has disconnected.
  socket.setTimeout(cancelTimeoutMs, () => socket.destroy()).on('error', () => {});
  socket.write(request);
}
