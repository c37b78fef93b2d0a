import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { sizeText } from '../../lib/wording';
import type { Settings } from '../../settings/settings';
import { type Db, dayMs, timestamp } from '../../store/schema';
import { readRuns } from '../queries/runs';
import { freeBytes, reservedBytes } from './room';
import { hourMs } from './schedule';

export const problemKinds = ['failed', 'missed', 'off-site', 'disk'] as const;

export interface BackupProblem {
  kind: (typeof problemKinds)[number];
  title: string;
  text: string;
}

/** How late a backup, or its copy, may be before anyone is told. */
export const graceMs = 2 * hourMs;

/** What an admin must know. The log, the alert mail, /metrics, Today and the Backups screen all show this list. */
export async function backupProblems(db: Db, settings: Settings): Promise<BackupProblem[]> {
  return [
    ...(settings.backups ? await runProblems(db, Boolean(settings.backups.bucket)) : []),
    ...diskProblems(settings),
  ];
}

async function runProblems(db: Db, hasBucket: boolean): Promise<BackupProblem[]> {
  const { running, finished, good } = await readRuns(db);
  const problems: BackupProblem[] = [];
  const isCatchingUp = running && running.started_at > timestamp(-graceMs);
  const lastAt = (good ?? running)?.started_at;
  if (finished?.state === 'failed') {
    const text = `${asSentence(finished.error)} It is tried again every hour.`;
    problems.push({ kind: 'failed', title: 'The last backup failed', text });
  } else if (lastAt && lastAt < timestamp(-dayMs - graceMs) && !isCatchingUp) {
    const text = 'None has finished for over a day. The server may have been stopped, or its clock changed.';
    problems.push({ kind: 'missed', title: 'A backup was missed', text });
  }
  if (hasBucket && good?.copy_error) {
    const text = `${asSentence(good.copy_error)} It is tried again every hour.`;
    problems.push({ kind: 'off-site', title: 'The off-site copy is failing', text });
  }
  return problems;
}

/** Warns well before backups stop for lack of room, which is itself before leads are refused. */
function diskProblems(settings: Settings): BackupProblem[] {
  if (!existsSync(settings.dataDir)) return [];
  const free = freeBytes(settings.dataDir);
  if (free > 2 * reservedBytes(settings) + 2 ** 29) return [];
  const text = `${sizeText(free)} is free for ${settings.dataDir} on ${hostname()}. Make room, or leads may be refused.`;
  return [{ kind: 'disk', title: 'The server’s disk is filling up', text }];
}

const asSentence = (text: string | null) => `${text}`.replace(/\.?$/, '.');
