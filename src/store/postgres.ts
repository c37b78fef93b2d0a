import { createHash } from 'node:crypto';
import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { ContentDb } from './content-schema';
import { withinDeadline } from './deadline';
import { cutOff } from './heartbeat';
import type { Tables } from './schema';
import type { Connected } from './store';
import { createWriteCheck } from './write-check';

const statementMs = 30_000;

/** No query through Kysely runs until `ready` has resolved. */
export function connectPostgres(connectionString: string, ready?: () => Promise<void>): Connected & { pool: pg.Pool } {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // A connection made during a failover may have reached a server that only reads.
    maxLifetimeSeconds: 60,
    onConnect: (client) => limitWaiting(client as pg.Client),
  });
  // A lost connection fails the query that needs it. Unheard, its event would also end the process.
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
      // One order for everyone rules out a deadlock.
      const keys = names.map((name) => String(createHash('sha256').update(name).digest().readBigInt64BE())).sort();
      // If this connection goes silent, PostgreSQL must not keep its locks for ever.
      await sql`
        select set_config('idle_in_transaction_session_timeout', '20s', true), pg_advisory_xact_lock(key)
        from unnest(${keys}::bigint[]) as key`.execute(trx);
    },
    close: () => db.destroy(),
  };
}

/** pg's own `query_timeout` would leave the query running, and put a silent connection back in the pool. */
async function limitWaiting(client: pg.Client): Promise<void> {
  client.on('error', () => {});
  const isIdle = () => (client as pg.Client & { readyForQuery: boolean }).readyForQuery;
  const socket = client.connection.stream as Socket;
  socket.setTimeout(statementMs + 5000).on('timeout', () => isIdle() || cutOff(client));
  // A statement, because PgBouncer refuses it as a parameter of the connection.
  await withinDeadline(client.query(`set statement_timeout = ${statementMs}`));
}
