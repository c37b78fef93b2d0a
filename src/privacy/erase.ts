import { erasureAdvice } from '../delivery/destinations';
import type { Settings } from '../settings/settings';
import { claimRun } from '../store/periodic-jobs';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import type { AuditActor } from '../team/queries/audit';
import { backupsExpireAt } from './queries/backups';
import { deletePerson, markScrubbed, unscrubbedErasures } from './queries/erasures';
import type { PersonalDataSummary } from './queries/personal-data';
import { removeRestoreCopies, scrub } from './queries/scrub';

export { type PersonalDataSummary, summarisePersonalData } from './queries/personal-data';

export interface Erasure extends PersonalDataSummary {
  /** What must be done by hand at each destination that received the person's data. */
  advice: string[];
  /** When the last automatic backup that holds them expires. Unset if those are off. */
  backupsExpireAt?: string;
  /** Set if the deleted bytes are still in the database's files, and gives the reason. */
  unscrubbed?: string;
}

type Paths = Pick<Settings, 'dataDir'>;

/**
 * Deletes everything stored under any spelling of the address, then rewrites the database's files. If the rewrite
 * fails, running this again retries it.
 */
export async function erasePerson(
  store: Store,
  email: string,
  options: Paths & Partial<Pick<Settings, 'backups'>> & { by?: AuditActor },
  timeoutMs?: number,
): Promise<Erasure> {
  const deleted = await deletePerson(store, email, options.by);
  const erasure = {
    ...deleted,
    advice: deleted.destinations.map(erasureAdvice),
    backupsExpireAt: options.backups && (await backupsExpireAt(store.db, options.backups.keepDays)),
  };
  return removeTraces(store, options, timeoutMs).then(
    () => erasure,
    (error: Error) => ({ ...erasure, unscrubbed: error.message }),
  );
}

/** An erasure younger than this may still be running. */
export const finishErasuresAfterMs = 15 * 60_000;

/** Retries the file rewrite for unfinished erasures, on one instance only. Returns whether it ran. */
export async function finishErasures(store: Store, options: Paths): Promise<boolean> {
  const overdue = timestamp(-finishErasuresAfterMs);
  if (!(await unscrubbedErasures(store.db)).some(({ erased_at }) => erased_at < overdue)) return false;
  if (!(await claimRun(store.db, 'erasures', finishErasuresAfterMs))) return false;
  await removeTraces(store, options);
  return true;
}

async function removeTraces(store: Store, { dataDir }: Paths, timeoutMs?: number): Promise<void> {
  const erasures = await unscrubbedErasures(store.db);
  await removeRestoreCopies(dataDir);
  await scrub(store, timeoutMs);
  await markScrubbed(store.db, erasures);
}
