import type { Status } from '../../content/parts';
import type { DocumentState, DocumentSummary } from '../summary';

export const states: Record<DocumentState, Status> = {
  published: { label: 'Published', signal: 'safe' },
  changed: { label: 'Unpublished changes', signal: 'accent' },
  draft: { label: 'Draft', signal: 'muted' },
  held: { label: 'Held back', signal: 'muted' },
  hidden: { label: 'Hidden', signal: 'muted' },
  closed: { label: 'Closed', signal: 'muted' },
  scheduled: { label: 'Scheduled', signal: 'accent' },
  failed: { label: 'Schedule failed', signal: 'threat' },
  removed: { label: 'Deleted', signal: 'muted' },
};

export const isAskedFor = ({ request }: DocumentSummary) => request?.state === 'waiting';

export const formatList = (names: string[]) => new Intl.ListFormat('en-IN').format(names);
