import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { shortText } from '../desk/inputs';
import { period, timesOf } from '../desk/period';
import { httpError } from '../desk/procedure';
import { allows } from '../desk/roles';
import { screens } from '../desk/screens';
import { findForm } from '../forms/form';
import { countLeads } from '../leads/queries/count';
import type { LeadFilter } from '../leads/queries/filter';
import { searchFor } from '../leads/search';
import { outcomes } from '../store/records';
import type { Actor } from '../team/identify';

/** The views that have a count in the navigation. */
export const countedViews = ['leads', 'applications', 'mine', 'held', 'attention'] as const;
export const leadViews = [...countedViews, 'registrations', 'search'] as const;
export type LeadView = (typeof leadViews)[number];

/** The filter for all the leads that a person may see. Every read of a lead must apply it. */
export const visibleTo = ({ reads, works }: Actor): LeadFilter => ({ kinds: reads, heldKinds: works });

export function viewFilter(actor: Actor, view: LeadView): LeadFilter {
  const worked = { kinds: actor.works };
  const views: Record<LeadView, LeadFilter> = {
    leads: { held: false, kind: 'lead' },
    applications: { held: false, kind: 'application' },
    registrations: { held: false, kind: 'registration' },
    mine: { ...worked, owner: actor.id ?? 'token' },
    held: { ...worked, held: true },
    attention: { ...worked, needsAttention: true },
    search: visibleTo(actor),
  };
  if (!mayOpen(actor, view)) throw httpError(403, 'Your role does not allow that.');
  return views[view];
}

export const mayOpen = (actor: Actor, view: LeadView) => allows(screens[view].needs, actor);

export const listFilters = period.extend({
  view: z.enum(leadViews),
  form: shortText.optional(),
  event: shortText.optional().describe('The id of an event, as in its address in the desk'),
  answered: z.stringbool().optional(),
  outcome: z.enum(outcomes).optional(),
  owner: shortText.transform((id) => (id === 'nobody' ? null : id)).optional(),
  text: shortText.optional(),
});

/** The filter for a view, narrowed by the request's own filters. The view's come last, so none can be overridden. */
export async function filterOf(
  { store: { db }, site, settings, actor }: RequestContext,
  input: z.infer<typeof listFilters>,
) {
  const { view, form, event, answered, outcome, owner, text } = input;
  const filter: LeadFilter = {
    form,
    event,
    answered,
    // Sign-ups, spam and held leads expect no answer, so they are not listed as unanswered unless they are asked for.
    waiting: answered === false && view !== 'held' && outcome !== 'spam',
    outcome,
    owner,
    ...timesOf(input, settings.timeZone),
    ...viewFilter(actor, view),
  };
  // A deleted form is still a valid filter while it has leads.
  if (form && !findForm(site.shared().forms, form) && !(await countLeads(db, { ...visibleTo(actor), form }, 1))) {
    throw httpError(400, 'form: there is no such form');
  }
  if (text) filter.search = await searchFor(db, site.shared(), text, actor.works);
  return filter;
}
