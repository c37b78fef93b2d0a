import type { ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { buildFolder } from '../../render/build-folder';
import { startProgram } from '../../render/run-program';
import type { BackupSettings } from '../../settings/backups';
import { timestamp } from '../../store/schema';
import type { Store, StoreLocation } from '../../store/store';
import { aliveEveryMs, claimBackup, forgetUnfinishedRun, type Runs, readRuns, updateRun } from '../queries/runs';
import { makeRoom } from './room';
import { hourMs, nextBackupAt } from './schedule';
import type { BackupTask } from './worker';

/** A job that hangs, as on a dead network disk, must not stop all later ones. */
const limitMs = 6 * hourMs;
/** Shorter than an hour by more than a tick, because erasure promises that a copy goes within an hour of its time. */
const tidyEveryMs = 50 * 60_000;

export type BackupRunner = ReturnType<typeof createBackupRunner>;

/** Runs this instance's backup jobs one at a time, each in a process of its own. */
export function createBackupRunner(store: Store, location: StoreLocation, backups: BackupSettings, log: Logger) {
  const { db } = store;
  const settings = { dataDir: location.dataDir, databaseUrl: location.databaseUrl, backups };
  const inTurn = pLimit(1);
  const jobs = new Set<Promise<unknown>>();
  let current: ChildProcess | undefined;
  let isClosed = false;
  let tidiedAt = Number.NEGATIVE_INFINITY;

  /** Resolves with the reason if the process failed. */
  async function runProcess(startedAt?: string): Promise<string | undefined> {
    if (isClosed) return;
    tidiedAt = performance.now();
    const { child, stopped } = startProgram(buildFolder(), 'backup-worker');
    current = child;
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    let reason: string | undefined;
    child.on('message', (message) => (reason = String(message)));
    child.send({ settings, startedAt } satisfies BackupTask, () => {});
    const timer = setTimeout(() => child.kill('SIGKILL'), limitMs);
    const { message } = await stopped.finally(() => clearTimeout(timer));
    return child.exitCode === 0 ? undefined : (reason ?? message.slice(0, 500).trim());
  }

  async function runJob(startedAt?: string): Promise<void> {
    const keepAlive = () => startedAt && updateRun(db, startedAt, 'running', { alive_at: timestamp() }).catch(() => {});
    const timer = setInterval(keepAlive, aliveEveryMs);
    const error = await inTurn(runProcess, startedAt).finally(() => clearInterval(timer));
    if (error && !isClosed) log.error({ reason: error }, 'backup job failed');
    if (!startedAt) return;
    // A restart is no failure, and leaves the backup due.
    if (isClosed) return void (await forgetUnfinishedRun(db, startedAt));
    if (error) await updateRun(db, startedAt, 'running', { state: 'failed', error });
    const { good } = await readRuns(db);
    if (good?.started_at === startedAt) log.info({ file: good.file, offSite: Boolean(good.copied_at) }, 'backed up');
  }

  function startJob(startedAt?: string): void {
    const job = runJob(startedAt).catch((err) => log.error({ err }, 'backup job failed'));
    jobs.add(job);
    job.then(() => jobs.delete(job));
  }

  async function start(isWanted: (runs: Runs) => boolean): Promise<string | undefined> {
    const startedAt = await claimBackup(store, backups, isWanted);
    if (startedAt) startJob(startedAt);
    return startedAt;
  }

  const isDue = (runs: Runs) => nextBackupAt(runs, backups) <= timestamp();
  const idle = async () => void (await Promise.all(jobs));

  return {
    /** Returns the new run's start, or nothing if a backup is under way on any instance. It does not wait for it. */
    backUpNow: () => start(() => true),

    /** Starts whatever is due, without waiting for it. */
    async tick(): Promise<void> {
      const removed = await makeRoom(store, settings, backups.folder);
      if (removed.length) log.warn({ removed }, 'backups removed early, to leave room for leads');
      if (jobs.size) return;
      // Asked before claiming too, since a claim takes the store's write lock.
      if (isDue(await readRuns(db)) && (await start(isDue))) return;
      if (performance.now() - tidiedAt > tidyEveryMs) startJob();
    },

    idle,

    async close(): Promise<void> {
      isClosed = true;
      current?.kill('SIGTERM');
      // The process cannot hear SIGTERM while SQLite checks a large file.
      const timer = setTimeout(() => current?.kill('SIGKILL'), 1000);
      await idle().finally(() => clearTimeout(timer));
    },
  };
}
