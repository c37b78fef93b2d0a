import { ContentError } from '../content/fault';
import { coalesced } from '../lib/coalesced';
import { describeFullDisk } from '../lib/full-disk';
import { isOutage } from '../store/outages';
import type { Db } from '../store/schema';
import { ImportRefused } from './importer';
import { outcomes } from './outcomes';
import { endRun, type Run, saveResult, type Tally } from './queries/imports';
import { removeLines, saveLines } from './queries/lines';
import type { Report } from './report';

const saveEveryMs = 500;

/** What to tell the person, if the error is one that they can do something about. */
export function explain(error: unknown): string | undefined {
  if (error instanceof ImportRefused || error instanceof ContentError) return error.message;
  return isOutage(error) ? 'The database stopped answering.' : describeFullDisk(error);
}

/** Runs `work`, and copies its report to the store as it grows, so that a run which is killed still has its list. */
export async function recordRun(db: Db, run: Run, report: Report, work: () => Promise<void>): Promise<void> {
  const tally: Tally = {};
  const save = coalesced(async () => {
    for (const outcome of outcomes) {
      const { length } = report.lines[outcome];
      if (length === (tally[outcome] ?? 0)) continue;
      await saveLines(db, run.id, outcome, report.lines[outcome], tally[outcome] ?? 0);
      tally[outcome] = length;
    }
    await saveResult(db, run, { progress: report.progress, counts: report.counts, tally });
  });
  async function end(error?: string) {
    clearInterval(timer);
    await save(undefined);
    await endRun(db, run, error, report.columns);
  }

  await removeLines(db, run.id);
  const timer = setInterval(() => save(undefined).catch(() => {}), saveEveryMs);
  try {
    await work();
  } catch (error) {
    await end(
      explain(error) ?? 'The import met an error of its own. The server’s log or the command has the cause.',
    ).catch(() => {});
    throw error;
  }
  await end();
}
