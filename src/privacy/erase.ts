import { erasureAdvice } from '../delivery/destinations';
import type { Settings } from '../settings/settings';
import { claimRun } from '../store/periodic-jobs';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import type { AuditActor } from '../team/queries/audit';
import { deletePerson, markScrubbed, unscrubbedErasures } from './queries/erasures';
import type { PersonalDataSummary } from './queries/personal-data';
import { removeRestoreCopies, scrub } from './queries/scrub';

export { type PersonalDataSummary, summarisePersonalData } from './queries/personal-data';

export interface Erasure extends PersonalDataSummary {
  /** What to do at each destination that had them. */
  advice: string[];
  /** Why the deleted bytes are still in the database's files, if they are. */
  unscrubbed?: string;
}

type Places = Pick<Settings, 'dataDir'>;

/** Removes everything stored under any spelling of the address. Running it again finishes a rewrite that failed. */
export async function erasePerson(
  store: Store,
  email: string,
  places: Places & { by?: AuditActor },
  patienceMs?: number,
): Promise<Erasure> {
  const deleted = await deletePerson(store, email, places.by);
  const holdings = { ...deleted, advice: deleted.destinations.map(erasureAdvice) };
  return removeTraces(store, places, patienceMs).then(
    () => holdings,
    (error: Error) => ({ ...holdings, unscrubbed: error.message }),
  );
}

/** An erasure younger than this may still be running. */
export const finishErasuresAfterMs = 15 * 60_000;

/** Rewrites the files for erasures that were interrupted or held up, on one instance. Says whether it did. */
export async function finishErasures(store: Store, places: Places): Promise<boolean> {
  const overdue = timestamp(-finishErasuresAfterMs);
  if (!(await unscrubbedErasures(store.db)).some(({ erased_at }) => erased_at < overdue)) return false;
  if (!(await claimRun(store.db, 'erasures', finishErasuresAfterMs))) return false;
  await removeTraces(store, places);
  return true;
}

async function removeTraces(store: Store, { dataDir }: Places, patienceMs?: number): Promise<void> {
  const erasures = await unscrubbedErasures(store.db);
  await removeRestoreCopies(dataDir);
  await scrub(store, patienceMs);
  await markScrubbed(store.db, erasures);
}
