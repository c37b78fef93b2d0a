import { hostname } from 'node:os';
import type { Updateable } from 'kysely';
import type { BackupSettings } from '../../settings/backups';
import type { BackupRow } from '../../store/backup-schema';
import { initDeskState, readDeskState } from '../../store/desk-state';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { backupName } from '../automatic/names';

export const aliveEveryMs = 20_000;
const silentForMs = 6 * aliveEveryMs;

export const placeOf = ({ folder }: BackupSettings) => `${hostname()}:${folder}`;

/** Newest first. A run that began in the future did so before the clock was set back, and is ignored. */
const runs = (db: Db) =>
  db.selectFrom('backups').selectAll().where('started_at', '<=', timestamp(clockSlackMs)).orderBy('started_at', 'desc');

const withSilenceAsFailure = (run: BackupRow): BackupRow =>
  run.state === 'running' && run.alive_at < timestamp(-silentForMs)
    ? { ...run, state: 'failed', error: 'The server stopped while it was being made.' }
    : run;

export const recentRuns = async (db: Db, limit: number) =>
  (await runs(db).limit(limit).execute()).map(withSilenceAsFailure);

export type Runs = Awaited<ReturnType<typeof readRuns>>;

export async function readRuns(db: Db) {
  const recent = await recentRuns(db, 2);
  const [good, goodBefore] = await runs(db).where('state', '=', 'good').limit(2).execute();
  return {
    running: recent.find(({ state }) => state === 'running'),
    finished: recent.find(({ state }) => state !== 'running'),
    good,
    goodBefore,
    restoredAt: await readDeskState(db, 'restored at'),
  };
}

export const lastCopiedRun = (db: Db) => runs(db).where('copied_at', 'is not', null).limit(1).executeTakeFirst();

/** When this store's backups began. Files from before then were made by another store, such as one that was lost. */
export async function firstRunAt(db: Db): Promise<string> {
  const first = await db.selectFrom('backups').select('started_at').orderBy('started_at').limit(1).executeTakeFirst();
  return first?.started_at ?? timestamp();
}

/** Starts a run, unless one is under way on any instance or `isWanted` refuses. */
export function claimBackup(store: Store, settings: BackupSettings, isWanted: (runs: Runs) => boolean) {
  return store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['backups']);
    const earlier = await readRuns(trx);
    if (earlier.running || !isWanted(earlier)) return undefined;
    const now = timestamp();
    await initDeskState(trx, 'backups began', now);
    await trx
      .insertInto('backups')
      .values({ started_at: now, alive_at: now, file: backupName(now), place: placeOf(settings), state: 'running' })
      .execute();
    return now;
  });
}

/** Changes a run only while it is in `state`, so that a late report cannot overwrite its result. */
export async function updateRun(db: Db, startedAt: string, state: BackupRow['state'], change: Updateable<BackupRow>) {
  await db.updateTable('backups').set(change).where('started_at', '=', startedAt).where('state', '=', state).execute();
}

export const forgetUnfinishedRun = (db: Db, startedAt: string) =>
  db.deleteFrom('backups').where('started_at', '=', startedAt).where('state', '=', 'running').execute();

export async function lastErasureAt(db: Db): Promise<string | undefined> {
  const { last } = await db.selectFrom('erasures').select(db.fn.max('erased_at').as('last')).executeTakeFirstOrThrow();
  return last ?? undefined;
}
