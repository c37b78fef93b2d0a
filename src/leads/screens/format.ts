import type { Lead } from '../../store/records';
import { visitorNameOf } from '../wording';

export const nameOf = (lead: Lead) => visitorNameOf(lead) || lead.fields.email || 'No name';

const hourMs = 60 * 60_000;
const dayMs = 24 * hourMs;
const promiseMs = 24 * hourMs;
const nearlyDueMs = 18 * hourMs;

function span(ms: number): string {
  if (ms < hourMs) return `${Math.max(1, Math.floor(ms / 60_000))} min`;
  return ms < 48 * hourMs ? `${Math.floor(ms / hourMs)} h` : `${Math.floor(ms / dayMs)} days`;
}

/** Measures how long an unanswered lead has waited, against the promise of a reply within 24 hours. */
export function waitOf({ receivedAt }: Lead) {
  const waited = Math.max(0, Date.now() - Date.parse(receivedAt));
  const overdue = waited >= promiseMs;
  return {
    age: span(waited),
    verdict: overdue ? 'overdue' : `${span(promiseMs - waited)} left`,
    used: Math.min(1, waited / promiseMs),
    urgency: overdue ? 'overdue' : waited >= nearlyDueMs ? 'soon' : 'calm',
  } as const;
}
