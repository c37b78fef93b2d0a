import { isLocked } from './sqlite-driver';

export class StoreUnavailable extends Error {
  constructor(message = 'The store did not answer in time.') {
    super(message);
  }
}

const network = /^E(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|PIPE|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN)$/;
/** PostgreSQL's codes for a broken connection, too many of them, a shutdown, and a query or transaction that timed out. */
const unavailable = /^(08\w{3}|53300|57P0[123]|57014|25P03)$/;
/** PgBouncer gives one code, 08P01, to all its own errors, so only their words tell a wrong setting from an outage. */
const refusedByPooler =
  /authentication failed|no such (database|user)|does not exist|login rejected|not allowed|SSL required|unsupported startup parameter/i;
/** These come from the driver, with no code. */
const lostConnection =
  /^(Connection terminated|timeout (expired|exceeded when)|Client .* not queryable|Postgres connection has)/;

/** The store is unreachable, silent or busy. Nothing is wrong with the request, and it can succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (code === '08P01' && refusedByPooler.test(message)) return false;
  const unreachable = syscall === 'connect' || network.test(code) || lostConnection.test(message);
  return error instanceof StoreUnavailable || unreachable || unavailable.test(code) || isLocked({ code: String(code) });
}
