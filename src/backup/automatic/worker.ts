// The process in which automatic backups run, so that they hold up no request and give their memory back.
import { existsSync } from 'node:fs';
import { sqliteFile } from '../../store/sqlite';
import { openStore } from '../../store/store';
import { type JobSettings, runBackupJob } from './job';

export interface BackupTask {
  settings: JobSettings;
  startedAt?: string;
}

async function run({ settings, startedAt }: BackupTask): Promise<void> {
  // Opening a store whose file has gone would put an empty one in its place.
  const file = sqliteFile(settings.dataDir);
  if (!settings.databaseUrl && !existsSync(file)) throw new Error(`There is no store at ${file}.`);
  const store = await openStore(settings);
  await runBackupJob(store, settings, startedAt).finally(() => store.close());
}

process.once('message', (task: BackupTask) =>
  run(task).then(
    () => process.exit(0),
    (error: Error) => process.send?.(error.message, () => process.exit(1)),
  ),
);
// Calling `process.exit` runs the exit handler that removes the unfinished file.
for (const event of ['disconnect', 'SIGTERM']) process.on(event, () => process.exit(1));
// Ctrl+C reaches the whole process group. The server ends this process itself, and so knows that it did not fail.
process.on('SIGINT', () => {});
