import type { Status } from '../../../content/parts';
import type { DocumentState, Schedule } from '../../../editor/contract';

export const states: Record<DocumentState, Status> = {
  published: { label: 'Published', signal: 'safe' },
  changed: { label: 'Unpublished changes', signal: 'accent' },
  draft: { label: 'Draft', signal: 'muted' },
  held: { label: 'Held back', signal: 'muted' },
  scheduled: { label: 'Scheduled', signal: 'accent' },
  failed: { label: 'Schedule failed', signal: 'threat' },
  removed: { label: 'Deleted', signal: 'muted' },
};

/** Browsers still give some cities their old names. */
export const zoneLabel = (zone: string) =>
  zone.replace('Calcutta', 'Kolkata').replace('Katmandu', 'Kathmandu').replaceAll('_', ' ');

export const dueText = ({ at, zone }: Pick<Schedule, 'at' | 'zone'>) =>
  `${new Date(at).toLocaleString('en-IN', { dateStyle: 'medium', timeStyle: 'short', timeZone: zone })} (${zoneLabel(zone)})`;

export const listed = (names: string[]) => new Intl.ListFormat('en-IN').format(names);
