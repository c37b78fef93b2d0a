import type { Settings } from '../settings/settings';
import { readDeskState, writeDeskState } from '../store/desk-state';
import type { Db } from '../store/schema';
import { type AuditActor, recordEvent } from '../team/queries/audit';

/**
 * After how many days leads are purged, if at all. The desk stores the number that an admin agreed to, and does not
 * follow the privacy policy, so that an edit to the site can never delete a lead.
 */
export const retentionDaysOf = async (db: Db, { retentionDays }: Pick<Settings, 'retentionDays'>) =>
  retentionDays ?? (Number(await readDeskState(db, 'retention days')) || undefined);

/** Zero turns purging off. Its row stays, so that restoring an older backup does not turn it on again. */
export const setRetentionDays = (db: Db, actor: AuditActor, days: number) =>
  db.transaction().execute(async (trx) => {
    await writeDeskState(trx, 'retention days', `${days}`);
    await recordEvent(trx, actor, 'retention-changed', { detail: days ? `After ${days} days` : 'Never' });
  });
