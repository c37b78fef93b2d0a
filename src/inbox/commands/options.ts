import { type Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { countLeads } from '../../leads/queries/count';
import type { LeadFilter } from '../../leads/queries/filter';
import { listInboxLeads } from '../../leads/queries/read';
import { searchFor } from '../../leads/search';
import { publishedShared } from '../../publishing/published-settings';
import { loadSettings } from '../../settings/settings';
import type { InboxLead } from '../../store/records';
import { deliveryStates, leadKinds } from '../../store/records';
import type { Store } from '../../store/store';

const states = {
  ...Object.fromEntries(deliveryStates.map((state) => [state, { states: [state] }])),
  held: { held: true },
  answered: { answered: true },
  unanswered: { waiting: true },
} as Record<string, LeadFilter>;

export interface FilterOptions {
  form?: string;
  state?: string;
  since?: string;
  until?: string;
  search?: string;
}

export const withFilterOptions = (command: Command) =>
  command
    .option('--form <form>', 'only leads from the form with this id, such as contact')
    .addOption(new Option('--state <state>', 'only leads in this state').choices(Object.keys(states)))
    .option('--since <date>', 'from this day on (YYYY-MM-DD, UTC)', day)
    .option('--until <date>', 'up to and including this day', day)
    .option('--search <text>', 'only leads with these words, or this address, phone number or id');

export async function filterOf(store: Store, options: FilterOptions): Promise<LeadFilter> {
  const { form, state = '', since, until, search: text } = options;
  if (form !== undefined) await requireForm(store, form);
  const search = text
    ? await searchFor(store.db, await publishedShared(store, loadSettings()), text, leadKinds)
    : undefined;
  // `T24` is ISO 8601's end of the day, so it sorts after every timestamp of that day.
  return { form, ...states[state], since, before: until && `${until}T24`, search };
}

/** Accepts the id of a removed form too, as long as stored leads still refer to that form. */
async function requireForm(store: Store, form: string): Promise<void> {
  if (form && (await countLeads(store.db, { form }, 1))) return;
  const ids = Object.keys((await publishedShared(store, loadSettings())).forms);
  if (!ids.includes(form)) throw new Error(`There is no form "${form}". Allowed choices are ${ids.join(', ')}.`);
}

function day(text: string): string {
  if (!z.iso.date().safeParse(text).success) throw new InvalidArgumentError('Write the date as YYYY-MM-DD.');
  return text;
}

export async function requireLead(store: Store, id: string): Promise<InboxLead> {
  const [lead] = await listInboxLeads(store.db, { id: id.trim().toLowerCase() }, { limit: 1 });
  if (!lead) throw new Error(`No lead has the id ${id}. "xdr-site leads list" shows the ids.`);
  return lead;
}
