import { constants } from 'node:os';

/** Compared by number, because Node 20 has no name for an exceeded quota. */
const fullNumbers = [-constants.errno.ENOSPC, -constants.errno.EDQUOT];

/** SHMSIZE is SQLite finding no room for its index as it opens a file. 53100 is PostgreSQL's `disk_full`. */
const fullCodes = ['ENOSPC', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', '53100'];

const advice = 'so nothing was saved. Ask whoever runs the server to free some space, then try again.';

/** What to tell the user if the error, or one that caused it, comes from a full disk. */
export function describeFullDisk(error: unknown): string | undefined {
  if (!(error instanceof Error)) return;
  const { errno = 0, code = '', cause } = error as NodeJS.ErrnoException;
  if (fullNumbers.includes(errno) || fullCodes.includes(code)) return `The server's disk is full, ${advice}`;
  // SQLite reports an exceeded quota just as it does a broken disk. EFBIG is a limit on the size of one file.
  if (code === 'SQLITE_IOERR_WRITE' || code === 'EFBIG')
    return `The server's disk is full or cannot be written to, ${advice}`;
  return describeFullDisk(cause);
}
