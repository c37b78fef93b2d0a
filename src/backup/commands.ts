import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { printable } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { createConnections } from '../delivery/connections/connections';
import { loadSettings } from '../settings/settings';
import { writeDeskState } from '../store/desk-state';
import { timestamp } from '../store/schema';
import { contentFile, sqliteFile } from '../store/sqlite';
import { addAutomaticBackupCommands } from './automatic/commands';
import { backUp } from './backup';
import { restore } from './restore';

const howToGetBack = `
To get a version back, open /edit/ and the document's name on the desk, such as /edit/pages/home.yaml.
Choose History, the version, and "Open as draft". Fix any faults, and publish it.
A file's versions are in Media, under "Earlier versions".`;

const laterOnes = `This store's own backups were left out. "xdr-site backups list" shows them.`;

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
        const { restoreLatest, unrestoredSince, withBackupFile } = await import('./restore-source');
        // Standard input can be read only once, and several backups may need the key.
        let key: Promise<string> | undefined;
        const readIdentity = identity ? () => (key ??= readKey(identity)) : undefined;
        const isLatest = source === 'latest' && !existsSync(source);
        const restoreFrom = (from: string) => {
          if (isLatest) console.log(`Restoring ${from}`);
          return withBackupFile(from, settings, readIdentity, async (file) => {
            report(await restore(store, file));
            return isLatest ? unrestoredSince(file) : undefined;
          });
        };
        if (!isLatest) await restoreFrom(source);
        else if ((await restoreLatest(store.db, settings, restoreFrom)).hasLater) console.log(laterOnes);
        await writeDeskState(store.db, 'restored at', timestamp());

        const connections = createConnections({ settings, store });
        await connections.refresh();
        for (const { label, problem } of connections.destinations())
          if (problem) console.log(`\n${label} is paused. ${problem}`);
      }),
    );
}

async function readKey(identity: string): Promise<string> {
  if (identity === '-') return text(process.stdin);
  if (!existsSync(identity))
    throw new Error('There is no such file as --identity names. It takes the key’s file, and not the key.');
  return readFile(identity, 'utf8');
}

function report({ leads, erased, unconfirmed, revisions, notices }: Awaited<ReturnType<typeof restore>>): void {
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
}

const realPath = (file: string) => (existsSync(file) ? realpathSync(file) : resolve(file));
