import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { parseCountArgument } from '../../cli/arguments';
import { withStore } from '../../cli/with-store';
import { openConnections } from '../../delivery/connections/connections';
import { destinationLabels } from '../../delivery/destinations';
import { mailsToVisitor } from '../../delivery/mails-to-visitor';
import { earlierSendsOf } from '../../leads/queries/earlier-sends';
import { listLeads, readResume } from '../../leads/queries/read';
import { timelineOf } from '../../leads/timeline';
import { addEraseCommand } from '../../privacy/erase-command';
import { addPersonCommand } from '../../privacy/person-command';
import { auditExport } from '../../team/audit-export';
import { addDiscardCommand } from './discard';
import { addExportCommand } from './export';
import { type FilterOptions, filterOf, requireLead, withFilterOptions } from './options';
import { leadDetails, leadList, leadTimeline } from './output';
import { addSendingCommands } from './sending';

/** Files with personal data are readable only by their owner. */
const mode = 0o600;

export function addLeadCommands(program: Command): void {
  const leads = program.command('leads').description('read and manage leads');

  withFilterOptions(leads.command('list').description('list leads, newest first'))
    .option('--limit <count>', 'how many to show', parseCountArgument, 50)
    .action(({ limit, ...options }: FilterOptions & { limit: number }) =>
      withStore(async (store) => {
        const found = await listLeads(store.db, await filterOf(store, options), { limit: limit + 1 });
        console.log(found.length ? leadList(found.slice(0, limit)) : 'No leads found.');
        if (found.length > limit) console.error(`These are the newest ${limit}. Raise --limit to see more.`);
      }),
    );

  leads
    .command('show <id>')
    .description('show one lead with its source, consent, deliveries and timeline')
    .action((id: string) =>
      withStore(async (store, settings) => {
        const lead = await requireLead(store, id);
        console.log(
          leadDetails(
            lead,
            await mailsToVisitor(store.db, lead.id, (await openConnections({ settings, store })).mail()),
            await earlierSendsOf(store.db, lead.id),
          ),
        );
        console.log(`\n${leadTimeline(await timelineOf(store.db, lead, destinationLabels()))}`);
      }),
    );

  addExportCommand(leads);
  addSendingCommands(leads);
  addDiscardCommand(leads);
  addPersonCommand(leads);
  addEraseCommand(leads);

  leads
    .command('resume <id>')
    .description("save an application's resume")
    .requiredOption('--out <file>', 'where to save it')
    .action((id: string, { out }: { out: string }) =>
      withStore(async (store) => {
        const { id: leadId } = await requireLead(store, id);
        const content = await readResume(store.db, leadId);
        if (!content) throw new Error(`Lead ${id} has no resume.`);
        await auditExport(store.db, 'resume-downloaded', { leadId });
        await writeFile(out, content, { mode });
        console.log(`Saved ${content.length} bytes to ${out}`);
      }),
    );
}
