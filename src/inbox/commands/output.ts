import { table } from '../../cli/terminal';
import type { MailToVisitor } from '../../delivery/mails-to-visitor';
import { holdReasons } from '../../leads/hold-reasons';
import type { EarlierSend } from '../../leads/queries/earlier-sends';
import type { TimelineEntry } from '../../leads/timeline';
import { isAnswered, isWaiting } from '../../leads/waiting';
import { requestOf, visitorNameOf } from '../../leads/wording';
import { minuteOf } from '../../lib/wording';
import type { InboxLead, LeadRecord } from '../../store/records';

export function leadList(leads: LeadRecord[]): string {
  const rows = leads.map((lead) => {
    const { company, email = '' } = lead.fields;
    const who = [visitorNameOf(lead), company].filter(Boolean).join(', ');
    return [lead.id, minuteOf(lead.receivedAt), lead.form, stateOf(lead), email, who];
  });
  return table([['ID', 'RECEIVED (UTC)', 'FORM', 'STATE', 'EMAIL', 'WHO'], ...rows]);
}

export function leadDetails(lead: InboxLead, mails: MailToVisitor[], earlierSends: EarlierSend[]): string {
  const { consent, resume } = lead;
  return table([
    ['id', lead.id],
    ['form', `${lead.form} (${lead.formType})`],
    ['asked for', requestOf(lead)],
    ['mail domain', `${lead.mailDomain} (${lead.mailbox})`],
    ['received', lead.receivedAt],
    ['answered', lead.answeredAt ?? (isAnswered(lead) ? 'yes' : isWaiting(lead) ? 'not yet' : 'no answer is due')],
    ['owner', lead.owner?.name ?? 'nobody'],
    ['outcome', lead.outcome],
    ['state', stateOf(lead)],
    ...(lead.heldReason ? [['', holdReasons[lead.heldReason].explanation]] : []),
    [''],
    ...Object.entries(lead.fields),
    ...(resume ? [['resume', `${resume.name} (${resume.bytes} bytes)`]] : []),
    [''],
    ...Object.entries(lead.source),
    ['consent', `${consent.method}, policy of ${consent.policyDate}, at ${consent.at}\n${consent.wording}`],
    ...lead.deliveries.map(({ destination, state, attempts, lastError, record }) => [
      destination,
      `${state}, attempts: ${attempts}\n${[record?.url, lastError].filter(Boolean).join('\n')}`,
    ]),
    ...mails.map(({ destination, state, lastError, waiting }) => [
      destination,
      `${state}\n${waiting ?? lastError ?? ''}`,
    ]),
    ...earlierSends.map(({ destination, state, updatedAt }) => [
      'earlier send',
      `${destination}: ${state} at ${updatedAt}`,
    ]),
  ]);
}

export const leadTimeline = (timeline: TimelineEntry[]) =>
  table([
    ['WHEN (UTC)', 'WHO', 'WHAT'],
    ...timeline.map(({ at, by, summary, note }) => [minuteOf(at), by ?? '', note ? `${summary}: ${note}` : summary]),
  ]);

function stateOf({ heldReason, deliveries }: LeadRecord): string {
  if (heldReason) return `held:${heldReason}`;
  return deliveries.map(({ destination, state }) => `${destination}:${state}`).join(' ') || 'stored';
}
