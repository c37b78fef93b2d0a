import { z } from 'zod';
import type { Context } from '../app/context';
import { type LeadView, leadViews } from '../desk/contract';
import { httpError, shortText } from '../desk/inputs';
import { periodIn } from '../desk/period';
import { allows } from '../desk/roles';
import { screens } from '../desk/screens';
import { findForm } from '../forms/form';
import { countLeads } from '../leads/queries/count';
import type { LeadFilter } from '../leads/queries/filter';
import { searchFor } from '../leads/search';
import { outcomes } from '../store/records';
import type { Actor } from '../team/identify';

/** Everything that someone may see. Every read of a lead goes through this. */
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

const filters = z.object({
  view: z.enum(leadViews),
  form: shortText.optional(),
  answered: z.stringbool().optional(),
  outcome: z.enum(outcomes).optional(),
  owner: shortText.transform((id) => (id === 'nobody' ? null : id)).optional(),
  text: shortText.optional(),
});

/** The view that a query names, narrowed by its filters. No filter can widen it. */
export async function leadsAsked({ store: { db }, site, settings }: Context, actor: Actor, query: unknown) {
  const { view, text, ...narrowing } = filters.parse(query);
  const filter: LeadFilter = { ...narrowing, ...periodIn(query, settings.timeZone), ...viewFilter(actor, view) };
  const { form } = filter;
  // A form that has been retired still names its leads.
  if (form && !findForm(site.shared().forms, form) && !(await countLeads(db, { ...visibleTo(actor), form }, 1))) {
    throw httpError(400, 'form: there is no such form');
  }
  if (text) filter.search = await searchFor(db, site.shared(), text, actor.works);
  return { view, filter };
}
