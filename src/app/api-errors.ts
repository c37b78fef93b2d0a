import { ORPCError, ValidationError } from '@orpc/server';
import type { Logger } from 'pino';
import { EditorConflict } from '../documents/editor';
import { describeFullDisk } from '../lib/full-disk';
import { isOutage } from '../store/outages';
import { TeamConflict } from '../team/people';

const storeUnavailable = 'The database is not answering, so the desk cannot read or change leads. Try again shortly.';

/** The status and message with which the desk answers a thrown error. An unexpected one is logged, and not shown. */
export function describeError(err: Error & { statusCode?: number }, log: Logger) {
  if (err.cause instanceof ValidationError) {
    const issues = err.cause.issues.map(({ path, message }) => `${path?.join('.') || 'request'}: ${message}`);
    return { status: 400, message: issues.join('; ') };
  }
  if (err instanceof TeamConflict || err instanceof EditorConflict) return { status: 409, message: err.message };
  const status = err instanceof ORPCError ? err.status : (err.statusCode ?? 500);
  if (status < 500) return { status, message: err.message };
  log.error({ err }, 'desk request failed');
  const fullDisk = describeFullDisk(err);
  if (fullDisk) return { status: 507, message: fullDisk };
  if (isOutage(err)) return { status: 503, message: storeUnavailable };
  return { status: 500, message: 'The server could not do that. Its log has the cause.' };
}
