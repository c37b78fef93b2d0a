import type { Command } from 'commander';
import { startProgress } from '../../cli/progress';
import { withStore } from '../../cli/with-store';
import { openConnections } from '../../delivery/connections/connections';
import type { Destination } from '../../delivery/destination';
import { type Resend, resendLeads, undelivered, whyNotTaken } from '../../delivery/resend';
import { countLeads } from '../../leads/queries/count';
import { counted } from '../../lib/wording';
import { publishedShared } from '../../publishing/published-settings';
import type { DeliveryStatus } from '../../store/records';
import { deliveryStates } from '../../store/records';
import type { Store } from '../../store/store';
import { commandLine } from '../../team/queries/audit';
import { releaseLead } from '../release';
import { type FilterOptions, filterOf, requireLead, withFilterOptions } from './options';

interface ResendOptions extends FilterOptions {
  neverSent?: boolean;
  to?: string;
  dryRun?: boolean;
}

const resendExamples = `
Examples:
  xdr-site leads resend ID                          whatever of this lead has not been delivered
  xdr-site leads resend ID --to zoho                to the CRM, even if it was delivered
  xdr-site leads resend --state failed              every failed delivery
  xdr-site leads resend --never-sent --to webhook   everything that a new destination has never had

A resend never mails the visitor.`;

const whenSent = 'The server sends what is queued: now if it is running, or else when it starts.';

export function addSendingCommands(leads: Command): void {
  leads
    .command('release <id>')
    .description('deliver a lead that was held as possible spam')
    .action((id: string) =>
      withStore(async (store, settings) => {
        const lead = await requireLead(store, id);
        const shared = await publishedShared(store, settings);
        const routes = await releaseLead(
          store,
          commandLine,
          (await openConnections({ settings, store })).destinations(),
          shared,
          lead,
        );
        if (!routes) throw new Error(`Lead ${lead.id} is not held. "xdr-site leads resend" sends it again.`);
        const names = routes.map(({ destination }) => destination).join(', ');
        console.log(names ? `Released, and queued for ${names}. ${whenSent}` : 'Released. No destination takes it.');
      }),
    );

  withFilterOptions(leads.command('resend [id]').description('deliver failed, unconfirmed or never-sent leads'))
    .option('--never-sent', 'leads that a configured destination has never had')
    .option('--to <destination>', 'only to this destination, such as zoho, email or webhook')
    .option('--dry-run', 'count what would be sent, and send nothing')
    .addHelpText('after', resendExamples)
    .action((id: string | undefined, options: ResendOptions) =>
      withStore(async (store, settings) => {
        const destinations = (await openConnections({ settings, store })).destinations();
        const resend = await resendOf(store, id, options);
        requireDestination(destinations, options.to);
        const notTaken = id && whyNotTaken(await requireLead(store, id), destinations, options.to);
        if (notTaken) throw new Error(notTaken);

        const progress = startProgress('Looked at', await countLeads(store.db, resend.filter));
        const queued = await resendLeads(store, destinations, { ...resend, onProgress: progress.update }).finally(
          progress.end,
        );
        const verb = options.dryRun ? 'Would queue' : 'Queued';
        const lines = Object.entries(queued).map(([name, count]) => `${verb} ${counted(count, 'lead')} for ${name}.`);
        if (lines.length && !options.dryRun) lines.push(whenSent);
        const hint = id && !options.to ? ' To repeat a delivery, name it with --to.' : '';
        console.log(lines.join('\n') || `Nothing to send.${hint}`);
      }),
    );
}

async function resendOf(store: Store, id: string | undefined, options: ResendOptions): Promise<Resend> {
  const { neverSent, to, dryRun, state } = options;
  const lead = id === undefined ? undefined : await requireLead(store, id);
  if (lead?.held || state === 'held') throw new Error('A held lead is sent with "xdr-site leads release ID".');

  const statuses: DeliveryStatus[] = deliveryStates.filter((each) => each === state);
  if (neverSent) statuses.push('never-sent');
  if (!statuses.length) {
    if (!lead) throw new Error('Say what to send: a lead id, --state failed, --state unconfirmed or --never-sent.');
    statuses.push(...undelivered, ...(to ? (['delivered'] as const) : []));
  }
  // A lead that was never sent has no delivery row, so --never-sent turns off the filter on delivery states.
  const filter = {
    ...(await filterOf(store, options)),
    id: lead?.id,
    held: false,
    ...(neverSent && { states: undefined }),
  };
  return { filter, statuses: statuses, to, dryRun, by: commandLine };
}

function requireDestination(destinations: Destination[], requested?: string): void {
  const names = destinations.map(({ name }) => name);
  if (!names.length) throw new Error('No destination is configured. See docs/settings.md.');
  if (requested !== undefined && !names.includes(requested))
    throw new Error(`${requested} is not a configured destination. Choose from: ${names.join(', ')}.`);
}
