import { type About, commandLine, recordEvent } from '../store/audit';
import type { AuditAction } from '../store/audit-actions';
import type { Db } from '../store/schema';

/** Records the export in the audit trail if it can. A full or read-only store must still export its leads. */
export const noteExport = (db: Db, action: AuditAction, about: About) =>
  recordEvent(db, commandLine, action, about).catch(({ message }) =>
    console.error(`This could not be added to the audit trail: ${message}`),
  );
