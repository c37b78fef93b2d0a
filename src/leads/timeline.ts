import type { AssignReason, InboxLead, LeadAction, LeadActor } from '../store/records';
import type { Db } from '../store/schema';
import { eventsOf } from './queries/events';
import { notesOn } from './queries/notes';
import { ownValue } from './wording';

export interface TimelineEntry {
  id: string;
  at: string;
  action: LeadAction | 'received' | 'note';
  /** What happened, such as "Assigned to Asha, whose turn it was". */
  summary: string;
  /** A colleague's name, or what else acted. Null if that was not recorded. */
  by: string | null;
  note?: string;
}

type LeadEvent = Awaited<ReturnType<typeof eventsOf>>[number];

const actors: Record<LeadActor['via'], string> = {
  person: 'A colleague',
  token: 'Shared token',
  command: 'Command line',
  site: 'The site',
  crm: 'The CRM',
};

const reasons: Record<AssignReason, string> = {
  person: ', who had this person’s last lead',
  company: ', who had this company’s last lead',
  rule: ' by a routing rule',
  turn: ', whose turn it was',
};

function summaryOf({ action, person, detail }: LeadEvent, destinationLabels: Record<string, string>): string {
  const place = detail === 'mailbox' ? 'the team’s mailbox' : (ownValue(destinationLabels, detail) ?? detail);
  const recipient = person ?? (place || 'the team');
  const summaries: Record<LeadAction, string> = {
    assigned: person ? `Assigned to ${person}${ownValue(reasons, detail) ?? ''}` : 'Left without an owner',
    released: 'Released',
    resent: `Resent: ${place}`,
    'marked-delivered': `Marked as delivered: ${place}`,
    answered: 'Marked as answered',
    reopened: 'Marked as new',
    outcome: `Outcome set to ${detail}`,
    told: `Told ${recipient}`,
    reminded: `Reminded ${recipient}`,
    escalated: `Escalated to ${recipient}`,
    'not-told': `Could not tell ${recipient}`,
  };
  return summaries[action];
}

/** Earlier releases stored a lead's release and its answer, and wrote no event for either. */
function storedWithoutEvent(
  { releasedAt, answeredAt, answeredBy, source }: InboxLead,
  events: LeadEvent[],
): TimelineEntry[] {
  const entries: TimelineEntry[] = [];
  if (releasedAt && !events.some(({ action }) => action === 'released'))
    entries.push({ id: 'released', at: releasedAt, action: 'released', summary: 'Released', by: null });
  const isAnswer = ({ action, at }: LeadEvent) => action === 'answered' || (action === 'outcome' && at === answeredAt);
  if (answeredAt && !source.test && !events.some(isAnswer))
    entries.push({ id: 'answered', at: answeredAt, action: 'answered', summary: 'Marked as answered', by: answeredBy });
  return entries;
}

/** Everything that has happened to a lead, with the team's notes, oldest first. */
export async function timelineOf(
  db: Db,
  lead: InboxLead,
  destinationLabels: Record<string, string>,
): Promise<TimelineEntry[]> {
  const events = await eventsOf(db, lead.id);
  const notes = await notesOn(db, lead.id);
  const later = [
    ...storedWithoutEvent(lead, events),
    ...events.map((event): TimelineEntry => {
      const { id, at, action, actor, via } = event;
      return { id, at, action, summary: summaryOf(event, destinationLabels), by: actor ?? actors[via] };
    }),
    ...notes.map(
      ({ id, writtenAt, author, text }): TimelineEntry => ({
        id,
        at: writtenAt,
        action: 'note',
        summary: 'Note',
        by: author ?? actors.token,
        note: text,
      }),
    ),
  ];
  const summary = lead.held || lead.releasedAt ? 'Received, and held as possible spam' : 'Received';
  return [
    { id: 'received', at: lead.receivedAt, action: 'received', summary, by: null },
    ...later.sort((one, other) => one.at.localeCompare(other.at)),
  ];
}
