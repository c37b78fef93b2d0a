// The process in which the desk's imports run, so that they hold up no request and give their memory back.
import { loadSettings, type Settings } from '../settings/settings';
import { openStore } from '../store/store';
import type { Inputs } from './given';
import { importers } from './importers';
import type { StoredImport } from './queries/imports';
import { explain, recordRun } from './record-run';
import { emptyReport } from './report';
import { runImport } from './run-import';

export interface ImportTask {
  environment: Settings['environment'];
  stored: StoredImport;
  inputs: Inputs;
}

async function run({ environment, stored, inputs }: ImportTask): Promise<void> {
  const settings = loadSettings(environment);
  const store = await openStore(settings);
  const { kind, state, person, options } = stored;
  const job = { ...inputs, store, settings, person, options, dryRun: state === 'checking' };
  const report = emptyReport();
  const work = () =>
    runImport(importers[kind], job, report).catch((error) => {
      // The message could quote a row of the sheet, so the log is told only where the error arose.
      const frames = String(error?.stack).match(/^ {4}at .*/gm) ?? [];
      if (!explain(error)) process.send?.([`${error?.name} ${error?.code ?? ''}`, ...frames].join('\n'));
      throw error;
    });
  await recordRun(store.db, stored, report, work).finally(() => store.close());
}

process.once('message', (task: ImportTask) =>
  run(task).then(
    () => process.exit(0),
    () => process.exit(1),
  ),
);
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
