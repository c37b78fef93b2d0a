import type { Db } from '../store/schema';
import type { AuditAction } from './audit-actions';
import { type AuditDetails, commandLine, recordEvent } from './queries/audit';

/** Records the export in the audit trail if it can. A full or read-only store must still export its leads. */
export const auditExport = (db: Db, action: AuditAction, about: AuditDetails) =>
  recordEvent(db, commandLine, action, about).catch(({ message }) =>
    console.error(`This could not be added to the audit trail: ${message}`),
  );
