import { Command } from 'commander';
import { version } from '../../package.json';
import { addSubscriberCommands } from '../audience/commands';
import { addBackupCommands } from '../backup/commands';
import { printable } from '../cli/terminal';
import { addImportCommands } from '../imports/commands';
import { addLeadCommands } from '../inbox/commands';
import { describeFullDisk } from '../lib/full-disk';
import { addContentCommands } from '../publishing/commands';
import { addCheckCommand } from '../setup/commands';
import { addUserCommands } from '../team/commands';
import { addDeskCommand } from '../team/desk-command';
import { addServeCommand } from './serve-command';

const program = new Command('xdr-site')
  .description('Serves the site and looks after its leads. Settings come from the environment or .env.')
  .version(version)
  .showHelpAfterError('Add --help to see what this command takes.');

addServeCommand(program);
addDeskCommand(program);
addUserCommands(program);
addLeadCommands(program);
addBackupCommands(program);
addSubscriberCommands(program);
addContentCommands(program);
addImportCommands(program);
addCheckCommand(program);

// EPIPE is not a failure: a program such as `head` may close the pipe before all output is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const message = describeFullDisk(error) ?? (error instanceof Error ? error.message : String(error));
  console.error(`error: ${printable(message)}`);
  process.exitCode = 1;
}
