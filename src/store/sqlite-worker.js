// @ts-check
// The worker thread that runs SQLite. It is JavaScript so that Node can load it from the source with no compiler.
import { parentPort } from 'node:worker_threads';
import Database from 'better-sqlite3';

/** @import { SqliteReply, SqliteRequest } from './sqlite-thread' */

const maxCachedStatements = 200;

/** @typedef {{ database: Database.Database, statements: Map<string, Database.Statement> }} Connection */

/** @type {Map<number, Connection>} */
const connections = new Map();

/**
 * Queries are cached because a statement is slow to prepare, and holds native memory that the garbage collector does
 * not count.
 * @param {Connection} connection
 * @param {string} sql
 */
function prepare({ database, statements }, sql) {
  if (!/^(with|select|insert|update|delete) /.test(sql)) return database.prepare(sql);
  if (statements.size >= maxCachedStatements) statements.clear();
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  return statement;
}

/**
 * @param {number} id
 * @param {SqliteRequest} request
 * @returns {SqliteReply}
 */
function execute(id, request) {
  if ('open' in request) {
    // The driver retries while the file is locked, so SQLite itself must not wait.
    const database = new Database(request.open, { timeout: 0, fileMustExist: true });
    connections.set(id, { database, statements: new Map() });
    return {};
  }
  const connection = connections.get(id);
  if ('close' in request) {
    connections.delete(id);
    connection?.database.close();
    return {};
  }
  if (!connection) throw new Error('The store has been closed.');
  if ('script' in request) {
    connection.database.exec(request.script);
    return {};
  }
  const statement = prepare(connection, request.sql);
  const wrote = !statement.readonly;
  if (!statement.reader) return { changes: statement.run(request.parameters).changes, wrote };
  return { rows: /** @type {SqliteReply['rows']} */ (statement.all(request.parameters)), wrote };
}

parentPort?.on('message', (/** @type {[number, SqliteRequest]} */ [id, request]) => {
  /** @type {SqliteReply} */
  let reply;
  try {
    reply = execute(id, request);
  } catch (error) {
    // An Error that is sent to another thread loses its `code`.
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    reply = { error: { message, code } };
  }
  parentPort?.postMessage({ ...reply, inTransaction: connections.get(id)?.database.inTransaction });
});
