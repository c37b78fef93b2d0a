import { isLocked } from './sqlite-driver';

export class StoreUnavailable extends Error {
  constructor(message = 'The store did not answer in time.') {
    super(message);
  }
}

const networkCodes = /^E(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|PIPE|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN)$/;
/** PostgreSQL's codes for a broken connection, too many of them, a shutdown, and a query or transaction that timed out. */
const unavailableCodes = /^(08\w{3}|53300|57P0[123]|57014|25P03)$/;
/** PgBouncer uses the code 08P01 for all its errors, so only the message tells a wrong setting from an outage. */
const refusedByPooler =
  /authentication failed|no such (database|user)|does not exist|login rejected|not allowed|SSL required|unsupported startup parameter/i;
/** The pg driver's errors for a lost connection, which have no code. */
const lostConnection =
  /^(Connection terminated|timeout (expired|exceeded when)|Client .* not queryable|Postgres connection has)/;

/** Whether the error means that the store is unreachable, not responding or locked, so that a retry can succeed. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (code === '08P01' && refusedByPooler.test(message)) return false;
  const unreachable = syscall === 'connect' || networkCodes.test(code) || lostConnection.test(message);
  return (
    error instanceof StoreUnavailable || unreachable || unavailableCodes.test(code) || isLocked({ code: String(code) })
  );
}
