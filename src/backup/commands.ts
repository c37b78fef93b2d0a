import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { loadSettings } from '../settings/settings';
import { contentFile, sqliteFile } from '../store/sqlite';
import { addAutomaticBackupCommands } from './automatic/commands';
import { backUp } from './backup';
import { restore } from './restore';

const howToGetBack = `
To get a version back, open /edit/ and the document's name on the desk, such as /edit/pages/home.yaml.
Choose History, the version, and "Open as draft". Fix any faults, and publish it.
A file's versions are in Media, under "Earlier versions".`;

const laterOnes = `It is the newest from before this store's own backups began. "xdr-site backups list" shows the later ones.`;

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

  addAutomaticBackupCommands(program);

  program
    .command('restore')
    .argument('<backup>', 'a file, a name or address in the bucket, or "latest"')
    .option('-i, --identity <file>', 'the private key of an encrypted backup; - reads standard input')
    .description('add what a backup holds and the store lacks; later work stays, and nothing is sent')
    .action((source: string, { identity }: { identity?: string }) =>
      withStore(async (store, settings) => {
        const { latestBackup, withBackupFile } = await import('./restore-source');
        const latest = source === 'latest' && !existsSync(source) ? await latestBackup(store.db, settings) : undefined;
        if (latest) console.log(`Restoring ${latest.at}`);
        if (latest?.hasLater) console.log(laterOnes);
        const restored = await withBackupFile(latest?.at ?? source, settings, identity, (file) => restore(store, file));
        const { leads, erased, unconfirmed, revisions, notices } = restored;
        console.log(`Leads restored: ${leads}`);
        if (erased) console.log(`Leads left out, because the person has been erased: ${erased}`);
        if (revisions) console.log(`Revisions of the content restored: ${revisions}`);
        if (unconfirmed) {
          console.log(`Deliveries that were pending, now unconfirmed: ${unconfirmed}`);
          console.log('See them with "xdr-site leads list --state unconfirmed", and resend those that never arrived.');
        }
        if (notices.length === 0) return;
        console.log('\nSet aside, or left for you to decide:');
        for (const { path, message } of notices) console.log(printable(`  ${path}\n${message.replace(/^/gm, '    ')}`));
        console.log(howToGetBack);
      }),
    );
}

const realPath = (file: string) => (existsSync(file) ? realpathSync(file) : resolve(file));
