import type { Command } from 'commander';
import { table } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { openConnections } from '../delivery/connections/connections';
import { outcomeLabels, sendTest, testLead } from '../delivery/test-lead';
import { publishedShared } from '../publishing/published-settings';
import { loadSettings } from '../settings/settings';
import { commandLine } from '../team/queries/audit';

const testDestinations = () =>
  withStore(async (store, settings) => {
    const shared = await publishedShared(store, settings);
    const destinations = (await openConnections({ settings, store, shared: () => shared })).destinations();
    if (destinations.length === 0) {
      console.error('No destination is configured, so no test lead was sent.\n');
      return false;
    }
    const lead = testLead(shared.vendor);
    const replies = await Promise.all(
      destinations.map(async (each) => ({
        name: each.name,
        ...(await sendTest(store.db, commandLine, each, lead)),
      })),
    );
    console.log(`Sent the test lead ${lead.id}. Look for it in each destination.`);
    console.log(`${table(replies.map(({ name, kind, reason = '' }) => [name, outcomeLabels[kind], reason]))}\n`);
    return replies.every(({ kind }) => kind === 'delivered');
  });

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('list what stands between this site and a launch; exits 1 while anything does')
    .option('--send-test', 'also send a marked test lead to each configured destination, and print each reply')
    .action(async (options: { sendTest?: boolean }) => {
      // The test comes first, so that the list knows which destinations it reached.
      const delivered = !options.sendTest || (await testDestinations());
      // Imported lazily, because it loads all of the site's blocks, which would slow the start of every other command.
      const { printFindings } = await import('./check');
      if (!(await printFindings(loadSettings())) || !delivered) process.exitCode = 1;
    });
}
