import type { Lead } from '../../store/records';
import { escalateAfterMs, replyDeadlineMs } from '../waiting';
import { visitorNameOf } from '../wording';

export const nameOf = (lead: Lead) => visitorNameOf(lead) || lead.fields.email || 'No name';

const hourMs = 60 * 60_000;
const dayMs = 24 * hourMs;

function formatDuration(ms: number): string {
  if (ms < hourMs) return `${Math.max(1, Math.floor(ms / 60_000))} min`;
  return ms < 48 * hourMs ? `${Math.floor(ms / hourMs)} h` : `${Math.floor(ms / dayMs)} days`;
}

/** Measures how long an unanswered lead has waited, against the promise of a reply within 24 hours. */
export function waitingTimeOf({ receivedAt }: Lead) {
  const waited = Math.max(0, Date.now() - Date.parse(receivedAt));
  const overdue = waited >= replyDeadlineMs;
  return {
    age: formatDuration(waited),
    deadlineText: overdue ? 'overdue' : `${formatDuration(replyDeadlineMs - waited)} left`,
    elapsedFraction: Math.min(1, waited / replyDeadlineMs),
    urgency: overdue ? 'overdue' : waited >= escalateAfterMs ? 'soon' : 'calm',
  } as const;
}
