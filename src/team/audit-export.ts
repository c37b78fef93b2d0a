import type { Db } from '../store/schema';
import type { AuditAction } from './audit-actions';
import { type AuditDetails, commandLine, recordEvent } from './queries/audit';

/** Records an export in the audit trail. Failure is only a warning: a full or read-only store must still export. */
export const auditExport = (db: Db, action: AuditAction, details: AuditDetails) =>
  recordEvent(db, commandLine, action, details).catch(({ message }) =>
    console.error(`This could not be added to the audit trail: ${message}`),
  );
