import type { Command } from 'commander';
import { table } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { isConnected } from '../delivery/connections/connection';
import { openConnections } from '../delivery/connections/connections';
import { outcomeLabels, sendTest, testLead } from '../delivery/test-lead';
import { publishedShared } from '../publishing/published-settings';
import { loadSettings } from '../settings/settings';
import { commandLine } from '../team/queries/audit';
import { destinationWarnings } from './destination-findings';
import { settingWarnings } from './setting-warnings';
import { linkWarnings } from './source-findings';

async function listFindings(): Promise<boolean> {
  // Imported lazily, because it loads all of the site's blocks, which would slow the start of every other command.
  const { launchFindings } = await import('./launch-findings');
  const settings = loadSettings();
  const { findings, connections } = await launchFindings(settings);
  for (const [index, { problem, where }] of findings.entries()) {
    console.log(`${String(index + 1).padStart(2)}. ${problem}\n    Change: ${where}\n`);
  }
  const shared = await publishedShared(undefined, settings);
  const warnings = [
    ...settingWarnings(settings),
    ...destinationWarnings(connections.destinations(), shared),
    ...linkWarnings(shared),
  ];
  for (const { problem, where } of warnings) {
    console.log(`Warning: ${problem}\n    Change: ${where}\n`);
  }
  console.log(
    findings.length
      ? `${findings.length} to settle before launch. See docs/launch.md.`
      : 'Nothing stands between this site and a launch.',
  );
  return findings.length === 0;
}

const testDestinations = () =>
  withStore(async (store, settings) => {
    const shared = await publishedShared(store, settings);
    const connected = (await openConnections({ settings, store, shared: () => shared })).all().filter(isConnected);
    if (connected.length === 0) throw new Error('No destination is configured, so no test lead was sent.');
    const lead = testLead(shared.vendor);
    const replies = await Promise.all(
      connected.map(async (each) => ({
        name: each.destination.name,
        ...(await sendTest(store.db, commandLine, each, lead)),
      })),
    );
    console.log(`\nSent the test lead ${lead.id}. Look for it in each destination.`);
    console.log(table(replies.map(({ name, kind, reason = '' }) => [name, outcomeLabels[kind], reason])));
    return replies.every(({ kind }) => kind === 'delivered');
  });

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('list what stands between this site and a launch; exits 1 while anything does')
    .option('--send-test', 'also send a marked test lead to each configured destination, and print each reply')
    .action(async (options: { sendTest?: boolean }) => {
      const ready = await listFindings();
      const delivered = !options.sendTest || (await testDestinations());
      if (!ready || !delivered) process.exitCode = 1;
    });
}
