import { Command } from 'commander';
import { version } from '../../package.json';
import { addBackupCommands } from './backup';
import { addCheckCommand } from './check';
import { addContentCommands } from './content';
import { addDeskCommand } from './desk';
import { addLeadCommands } from './leads';
import { addServeCommand } from './serve';
import { addSubscriberCommands } from './subscribers';
import { printable } from './terminal';
import { addUserCommands } from './users';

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
addCheckCommand(program);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
}
