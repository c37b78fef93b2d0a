import { Action } from '../../../desk/ui/action';
import { api } from '../../../desk/ui/api';
import { outcomeStatuses } from '../../../desk/ui/format';
import { useSession } from '../../../desk/ui/session';
import { holdReasons } from '../../../leads/hold-reasons';
import { nameOf, waitingTimeOf } from '../../../leads/screens/format';
import { isAnswered } from '../../../leads/waiting';
import { Chip } from '../../../site/ui/chip';
import type { InboxLead } from '../../../store/records';

const colours = { calm: 'text-accent', soon: 'text-threat', overdue: 'text-error' };

/** Shows whether a lead is held or answered, or how long it has waited. Only sales leads have the 24-hour deadline. */
export function LeadStatus({ lead }: { lead: InboxLead }) {
  if (lead.heldReason) return <Chip label={`Held: ${holdReasons[lead.heldReason].label}`} signal="threat" />;
  if (lead.source.test && isAnswered(lead)) return <Chip label="Test" signal="muted" />;
  if (lead.kind === 'subscription') return <Chip label="Sign-up" signal="muted" />;
  if (lead.outcome === 'spam') return <Chip {...outcomeStatuses.spam} />;
  if (isAnswered(lead)) return <Chip label="Answered" signal="safe" />;

  const { age, deadlineText, elapsedFraction, urgency } = waitingTimeOf(lead);
  if (lead.kind !== 'lead') return <Chip label={`New, ${age} old`} signal="accent" />;
  return (
    <span className={`block w-36 text-xs ${colours[urgency]}`}>
      <span className="flex justify-between gap-2 whitespace-nowrap">
        <span className="text-muted">{age} old</span> <b>{deadlineText}</b>
      </span>
      <span className="mt-1.5 block h-1 overflow-clip rounded-full bg-line">
        <span className="block h-full min-w-1 rounded-full bg-current" style={{ width: `${elapsedFraction * 100}%` }} />
      </span>
    </span>
  );
}

/**
 * The button that releases a held lead, or toggles a lead between new and answered. A sign-up gets no reply, and a lead
 * with an outcome waits for none, so those can only be released.
 */
export function NextStep({ lead, className }: { lead: InboxLead; className?: string }) {
  const { id, kind, held, answeredAt, outcome } = lead;
  const takesReply = kind !== 'subscription' && !lead.source.test && outcome === 'open';
  if (!useSession().me.works.includes(kind) || !(held || takesReply)) return null;
  const [label, successMessage] = held
    ? ['Release', 'Released']
    : answeredAt
      ? ['Mark as new', 'Marked as new']
      : ['Mark answered', 'Marked as answered'];
  async function run() {
    if (held) await api.lead.release.call({ id });
    else await api.lead.markAnswered.call({ id, answered: !answeredAt, seen: answeredAt });
    return `${successMessage}: ${nameOf(lead)}`;
  }
  return (
    <Action run={run} className={className}>
      {label}
      <span className="sr-only"> ({nameOf(lead)})</span>
    </Action>
  );
}
