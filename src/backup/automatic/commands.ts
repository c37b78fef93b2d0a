import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { table } from '../../cli/terminal';
import { withStore } from '../../cli/with-store';
import { createLog } from '../../lib/log';
import { isoTimesIn } from '../../lib/time-zones';
import { minuteOf, sizeText } from '../../lib/wording';
import { loadSettings } from '../../settings/settings';
import { readRuns } from '../queries/runs';
import { createBackupRunner } from './runner';

// The libraries for the bucket and for encryption are loaded on demand, because the server starts from this program too.
export function addAutomaticBackupCommands(program: Command): void {
  const backups = program.command('backups').description('the automatic backups, and their off-site copies');

  backups
    .command('list')
    .description('list those in BACKUP_DIR and in the bucket, newest first')
    .action(async () => {
      const settings = loadSettings();
      const { copies, bucketError } = await (await import('../restore-source')).listBackups(settings);
      if (copies.length === 0 && !bucketError)
        return console.log('There is no automatic backup in BACKUP_DIR or at BACKUP_S3_URL.');
      const timeOf = (time: string) => minuteOf(isoTimesIn(settings.timeZone)(new Date(time)));
      const rows = copies.reverse().map(({ takenAt, bytes, at }) => [timeOf(takenAt), sizeText(bytes), at]);
      if (rows.length) console.log(table([['TAKEN', 'SIZE', 'WHERE'], ...rows]));
      if (bucketError) throw bucketError;
    });

  backups
    .command('run')
    .description('take one now, copy it off-site, and remove those that have expired')
    .action(() =>
      withStore(async (store, settings) => {
        if (!settings.backups) throw new Error('BACKUP_DIR is off. Use "xdr-site backup FILE".');
        const { folder, bucket } = settings.backups;
        const runner = createBackupRunner(store, settings, settings.backups, createLog('warn'));
        if (!(await runner.backUpNow())) throw new Error('A backup is being made already.');
        await runner.idle();
        const { finished } = await readRuns(store.db);
        if (finished?.state !== 'good') throw new Error(`${finished?.error}`);
        console.log(`Backed up to ${join(folder, finished.file)}`);
        if (!bucket) return;
        if (finished.copy_error || !finished.copied_at) throw new Error(finished.copy_error ?? 'It was not copied.');
        console.log(`Copied to ${bucket.url}/${finished.file}.age`);
      }),
    );

  backups
    .command('key [file]')
    .description('make the key pair for off-site copies; the private key goes to the file, or to standard output')
    .action(async (file?: string) => {
      if (file && existsSync(file)) throw new Error(`${file} exists. Older copies may need the key in it.`);
      const { recipient, keyFile } = await (await import('../off-site/encryption')).makeKeyPair();
      if (file) await writeFile(file, keyFile, { mode: 0o600, flag: 'wx' });
      else process.stdout.write(keyFile);
      console.error('Keep the private key away from this server. No off-site copy can be opened without it.');
      (file ? console.log : console.error)(`Give the server the public key:\n\nBACKUP_AGE_RECIPIENT=${recipient}`);
    });
}
