import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withStore } from '../cli/with-store';
import { loadSettings } from '../settings/settings';
import { contentFile, sqliteFile } from '../store/sqlite';
import { backUp } from './backup';
import { restore } from './restore';

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('copy the store, with its resumes and published content, to one file')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force }: { force?: boolean }) => {
      const settings = loadSettings();
      const ownFiles = [sqliteFile(settings.dataDir), contentFile(settings.dataDir)].map(realPath);
      if (ownFiles.includes(realPath(file).replace(/-(wal|shm)$/, ''))) throw new Error(`${file} is the store itself.`);
      if (existsSync(file) && !force) throw new Error(`${file} exists. Choose another name, or add --force.`);
      // Calling `process.exit` runs the exit handler that removes the unfinished file.
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
      await backUp(settings, file);
      console.log(`Backed up to ${file}`);
    });

  program
    .command('restore <file>')
    .description('add what a backup holds and the store lacks; nothing is removed or sent')
    .action((file: string) =>
      withStore(async (store) => {
        const { leads, erased, unconfirmed, revisions } = await restore(store, file);
        console.log(`Leads restored: ${leads}`);
        if (erased) console.log(`Leads left out, because the person has been erased: ${erased}`);
        if (revisions) console.log(`Revisions of the content restored: ${revisions}`);
        if (unconfirmed) {
          console.log(`Deliveries that were pending, now unconfirmed: ${unconfirmed}`);
          console.log('See them with "xdr-site leads list --state unconfirmed", and resend those that never arrived.');
        }
      }),
    );
}

const realPath = (file: string) => (existsSync(file) ? realpathSync(file) : resolve(file));
