import { type Command, Option } from 'commander';
import { withStore } from '../../cli/with-store';
import { holdReasons } from '../../leads/hold-reasons';
import type { Search } from '../../leads/queries/search';
import { leadsMatching } from '../../leads/queries/spam';
import { counted } from '../../lib/wording';
import type { HoldReason } from '../../store/records';
import { commandLine, recordEvent } from '../../team/queries/audit';
import { discardByIds } from '../discard';
import { type FilterOptions, filterOf, requireLead, withFilterOptions } from './options';

interface DiscardOptions extends FilterOptions {
  reason?: HoldReason;
  yes?: boolean;
}

const examples = `
Examples:
  xdr-site leads discard ID ID --yes
  xdr-site leads discard --reason link-markup --yes
  xdr-site leads discard --form contact --since 2026-01-15 --search casino --yes

Filters leave answered leads alone, unless --state answered asks for them.
Here --search takes words only as they are spelt, and only in what the visitor sent, so it may find fewer than in list.`;

export function addDiscardCommand(leads: Command): void {
  withFilterOptions(leads.command('discard [ids...]').description('remove spam, and cancel what was queued for it'))
    .addOption(new Option('--reason <reason>', 'only leads held for this reason').choices(Object.keys(holdReasons)))
    .option('--yes', 'do it; without this, only say what would go')
    .addHelpText('after', examples)
    .action((leadIds: string[], { yes, reason, ...options }: DiscardOptions) =>
      withStore(async (store) => {
        // An empty --search, such as an unset shell variable, would otherwise match every lead.
        if (options.search !== undefined && !options.search.trim()) {
          throw new Error('Say what to discard: --search is empty.');
        }
        if (!leadIds.length && !reason && !Object.keys(options).length) {
          throw new Error('Say what to discard: lead ids, or a filter such as --state held.');
        }
        const filter = { ...(await filterOf(store, options)), ...(reason && { heldReason: reason }) };
        const foundIds = new Set<string>();
        for (const id of leadIds) foundIds.add((await requireLead(store, id)).id);
        const filters = leadIds.length
          ? [...foundIds].map((id) => ({ ...filter, id }))
          : [{ answered: false, ...filter }];
        const matchesOf = async (search?: Search) =>
          (await Promise.all(filters.map((each) => leadsMatching(store.db, { ...each, search })))).flat();
        // The search is strict here. Otherwise "crypto" would discard a real lead who came from an article about
        // crypto, and ".ru" would discard one named Arun.
        const matching = await matchesOf(filter.search && { ...filter.search, strict: true });
        const skipped = filter.search ? (await matchesOf(filter.search)).length - matching.length : 0;
        if (skipped > 0) {
          const how = 'only in another spelling, or outside what the visitor sent';
          console.error(`Left alone: ${counted(skipped, 'lead')} that the search finds ${how}. Discard those by id.`);
        }

        if (matching.length === 0) return console.log('No leads match, so nothing was discarded.');
        if (!yes) {
          const held = matching.filter((lead) => lead.held).length;
          const what = `${counted(matching.length, 'lead')} for good (${held} held, ${matching.length - held} not held)`;
          throw new Error(`This would discard ${what}. Add --yes to do it.`);
        }
        const ids = matching.map(({ id }) => id);
        const discarded = counted(await discardByIds(store, ids), 'lead');
        await recordEvent(store.db, commandLine, 'leads-discarded', { detail: discarded });
        console.log(`Discarded ${discarded}, with all that was queued. What was already sent stays where it went.`);
      }),
    );
}
