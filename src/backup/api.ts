import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestContext } from '../app/desk-context';
import { download, get, httpError, post } from '../desk/procedure';
import type { BackupRow } from '../store/backup-schema';
import { recordEvent } from '../team/queries/audit';
import { backupProblems } from './automatic/problems';
import { nextBackupAt } from './automatic/schedule';
import { lastCopiedRun, readRuns, recentRuns } from './queries/runs';

const runsShown = 10;

const describeRun = ({ started_at, state, bytes, leads, error, copied_at }: BackupRow) => ({
  at: started_at,
  state,
  bytes: Number(bytes),
  leads,
  error,
  isCopied: Boolean(copied_at),
});

function whileOn({ backups, settings }: RequestContext) {
  if (!backups || !settings.backups) throw httpError(409, 'Automatic backups are off on this server.');
  return { runner: backups, folder: settings.backups.folder };
}

/** The last good backup's name. If it is on another instance's disk, this instance takes a new one. */
async function backupHere(context: RequestContext): Promise<string> {
  const { runner, folder } = whileOn(context);
  let startedAt: string | undefined;
  for (; !context.reply.raw.destroyed; await sleep(200)) {
    const { good, finished } = await readRuns(context.store.db);
    if (good && existsSync(join(folder, good.file))) return good.file;
    if (startedAt && finished && finished.started_at >= startedAt)
      throw httpError(409, `This server could not make a backup to download. ${finished.error ?? ''}`.trim());
    startedAt ??= await runner.backUpNow();
  }
  throw httpError(400, 'The download was cancelled.');
}

export const backupsApi = {
  status: get('/backups', 'backups').handler(async ({ context: { store, settings } }) => {
    const problems = await backupProblems(store.db, settings);
    if (!settings.backups) return { problems, automatic: null };
    const { folder, keepDays, bucket } = settings.backups;
    const runs = await readRuns(store.db);
    const automatic = {
      folder,
      keepDays,
      isRunning: Boolean(runs.running),
      good: runs.good && describeRun(runs.good),
      nextAt: nextBackupAt(runs, settings.backups),
      offSite: bucket && { url: bucket.url, lastAt: (await lastCopiedRun(store.db))?.started_at },
      recent: (await recentRuns(store.db, runsShown)).map(describeRun),
    };
    return { problems, automatic };
  }),

  start: post('/backups', 'backups', { changes: ['/backups'] }).handler(async ({ context }) => {
    const isStarted = Boolean(await whileOn(context).runner.backUpNow());
    if (isStarted) await recordEvent(context.store.db, context.actor, 'backup-started');
    return { isStarted };
  }),

  download: get('/backups/download', 'backups').handler(async ({ context }) => {
    const name = await backupHere(context);
    await recordEvent(context.store.db, context.actor, 'backup-downloaded', { detail: name });
    const file = await open(join(whileOn(context).folder, name));
    context.reply.header('content-length', (await file.stat()).size);
    const content = file.createReadStream();
    context.reply.raw.once('close', () => content.destroy());
    return download(context.reply, name, content);
  }),
};
