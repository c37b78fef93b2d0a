import { claimRun, isTooSoon, setNextRun } from '../../store/periodic-jobs';
import { type Db, dayMs } from '../../store/schema';

const hourMs = 60 * 60_000;

const runEveryMs = 5 * 60_000;

/** A lead is read for this long after it arrives, which few deals outlast. */
export const readForMs = 730 * dayMs;

/** Looks before it writes, since it is asked far more often than it succeeds. */
const claim = async (db: Db, name: string, everyMs: number) =>
  !(await isTooSoon(db, name, everyMs)) && claimRun(db, name, everyMs);

export const claimPeriodicRead = (db: Db) => claim(db, 'read-back', runEveryMs);

/** Once a day, has a new record read at once, to see what status new records get before anyone edits it. */
export async function sampleNewRecord(db: Db): Promise<void> {
  if (await claim(db, 'read-back sample', dayMs)) await setNextRun(db, 'read-back', 0);
}

interface Standing {
  receivedAt: string;
  isWaiting: boolean;
  isPurged: boolean;
}

/** When to read a lead's record next, or null for never. */
export function nextReadAt(lead: Standing): string | null {
  const age = Date.now() - Date.parse(lead.receivedAt);
  if (age > readForMs) return null;
  // Rounding makes the leads of one interval fall due together, so that they share requests.
  const everyMs = intervalFor(lead, age);
  return new Date((Math.floor(Date.now() / everyMs) + 1) * everyMs).toISOString();
}

function intervalFor({ isWaiting, isPurged }: Standing, age: number): number {
  if (isPurged || age > 180 * dayMs) return 7 * dayMs;
  if (age > 7 * dayMs) return dayMs;
  return isWaiting ? runEveryMs : hourMs;
}
