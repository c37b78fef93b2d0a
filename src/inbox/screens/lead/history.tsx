import { Link } from 'react-router';
import { screens } from '../../../desk/screens';
import { queryString } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { subscriberStatuses } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import { nameOf } from '../../../leads/screens/format';
import { LeadLink } from '../../../leads/screens/lead-link';
import { requestOf } from '../../../leads/wording';
import { Chip } from '../../../site/ui/chip';
import type { LeadDetails } from '../../lead-api';

const rowClass = 'flex flex-wrap items-center justify-between gap-x-4 py-2.5 text-sm first:pt-0 last:pb-0';

export function History({ others, subscriptions }: LeadDetails) {
  const { labels } = useSession();
  return (
    <Panel title="Their other requests">
      {others.length + subscriptions.length === 0 && <p className="text-sm text-muted">None that your role may see.</p>}
      <ul className="divide-y divide-line">
        {others.map((other) => (
          <li key={other.id} className={rowClass}>
            <LeadLink id={other.id} className="link">
              {requestOf(other)}
            </LeadLink>
            <span className="text-xs text-muted">{formatTime(other.receivedAt)}</span>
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

export function Colleagues({ lead: { mailDomain }, colleagues }: LeadDetails) {
  if (colleagues.length === 0) return null;
  return (
    <Panel title="Colleagues who also wrote">
      <ul aria-label="Colleagues" className="divide-y divide-line">
        {colleagues.map((theirs) => (
          <li key={theirs.id} className={rowClass}>
            <LeadLink id={theirs.id} className="link">
              {nameOf(theirs)}
            </LeadLink>
            <span className="text-xs text-muted">
              {[requestOf(theirs), formatTime(theirs.receivedAt)].join(' · ')}
              {theirs.owner && ` · with ${theirs.owner.name}`}
            </span>
          </li>
        ))}
      </ul>
      <Link to={`${screens.search.path}?${queryString({ q: `@${mailDomain}` })}`} className="link mt-3 block text-sm">
        Search for everything from {mailDomain}
      </Link>
    </Panel>
  );
}
