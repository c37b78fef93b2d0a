import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { parseEmailArgument } from '../cli/arguments';
import { withStore } from '../cli/with-store';
import { commandLine } from '../team/queries/audit';
import { exportPerson } from './export-person';

export function addPersonCommand(leads: Command): void {
  leads
    .command('person')
    .description('write a zip of everything held about exactly one person')
    .requiredOption('--email <address>', 'their address, in any spelling', parseEmailArgument)
    .requiredOption('--out <file>', 'the zip to write')
    .action(({ email, out }: { email: string; out: string }) =>
      withStore(async (store) => {
        const found = await exportPerson(store, commandLine, email);
        if (!found) throw new Error(`Nothing is stored under ${email}.`);
        await pipeline(found.zip, createWriteStream(out, { mode: 0o600 }));
        console.log(`Wrote ${found.held} to ${out}`);
      }),
    );
}
