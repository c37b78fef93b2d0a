import { formatTime } from '../../../desk/ui/clock';
import { subscriberStatuses } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import { LeadLink } from '../../../leads/screens/lead-link';
import { Chip } from '../../../site/ui/chip';
import type { LeadDetails } from '../../lead-api';

const rowClass = 'flex flex-wrap items-center justify-between gap-x-4 py-2.5 text-sm first:pt-0 last:pb-0';

export function History({ others, subscriptions }: LeadDetails) {
  const { labels } = useSession();
  return (
    <Panel title="Their other requests">
      {others.length + subscriptions.length === 0 && <p className="text-sm text-muted">None that your role may see.</p>}
      <ul className="divide-y divide-line">
        {others.map(({ id, formType, receivedAt }) => (
          <li key={id} className={rowClass}>
            <LeadLink id={id} className="link">
              {formType}
            </LeadLink>
            <span className="text-xs text-muted">{formatTime(receivedAt)}</span>
          </li>
        ))}
        {subscriptions.map((subscription) => (
          <li key={subscription.list} className={rowClass}>
            {labels.lists[subscription.list] ?? subscription.list} list{' '}
            <Chip {...subscriberStatuses[subscription.state]} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
