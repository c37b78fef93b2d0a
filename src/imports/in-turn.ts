import { setTimeout as sleep } from 'node:timers/promises';
import { nameOf } from './files';
import type { ImporterName } from './importers';
import { addImport, beginImport, keepAlive, removeImport } from './queries/imports';
import { recordRun } from './record-run';
import type { Report } from './report';
import type { ImportJob } from './run-import';

const everyMs = 1000;

/** Runs a command's import once no other is running, and keeps its progress and its list for the Import screen. */
export async function inTurn(kind: ImporterName, job: ImportJob, report: Report, run: () => Promise<void>) {
  const { store, person, options } = job;
  const id = await addImport(store, { kind, name: nameOf(job.source), state: 'ready', person, options });
  const pulse = setInterval(() => keepAlive(store, id).catch(() => {}), everyMs);
  try {
    for (let tries = 0; ; tries++) {
      const result = await beginImport(store, { id, version: 0 }, person);
      if (result === 'begun') break;
      if (result === 'outdated') throw new Error('The import lost its turn. Run it again.');
      if (tries === 0) console.error('Waiting for another import to end.');
      await sleep(everyMs);
    }
    await recordRun(store.db, { id, version: 0, state: 'importing' }, report, run);
  } finally {
    clearInterval(pulse);
    await removeImport(store.db, id).catch(() => {});
  }
}
