import type { Status } from '../../content/parts';
import { Chip } from '../../site/ui/chip';
import type { EventSummary } from '../events/summary';

const statuses: Record<EventSummary['state'], Status> = {
  open: { label: 'Open', signal: 'safe' },
  withdrawn: { label: 'Off the site', signal: 'muted' },
  over: { label: 'Over', signal: 'muted' },
};

export function EventFacts({
  event: { state, when, hasReminder, hasRecording, isPublished },
}: {
  event: EventSummary;
}) {
  const extra =
    state === 'open' ? hasReminder && 'Reminder the day before' : isPublished && hasRecording && 'Offers its recording';
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <Chip {...statuses[state]} />
      <span>{[when, extra].filter(Boolean).join(' · ')}</span>
    </span>
  );
}
