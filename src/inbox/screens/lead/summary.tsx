import type { ReactNode } from 'react';
import { formatCount } from '../../../desk/ui/format';
import { useSession } from '../../../desk/ui/session';
import { choiceLabel } from '../../../leads/labels';
import type { InboxLead } from '../../../store/records';
import { firstPageOf, MailDomain } from '../facts';
import { LeadStatus } from './status';

/** The facts that tell a buyer from a student. None is a link, because the visitor controls them. */
export function Summary({ lead }: { lead: InboxLead }) {
  const { labels } = useSession();
  const facts: [label: string, value: ReactNode][] = [
    ['Status', <LeadStatus key="status" lead={lead} />],
    ['Mail domain', <MailDomain key="domain" lead={lead} />],
    ['Company size', choiceLabel(labels, lead, 'companySize')],
    ['Phone', lead.fields.phone],
    ['Also wrote', lead.colleagueCount && formatCount(lead.colleagueCount, 'colleague')],
    ['First page', firstPageOf(lead)],
    ['Topic', lead.source.topic],
  ];
  return (
    <section aria-label="At a glance" className="card mb-4 p-4 md:px-6">
      <dl className="flex flex-wrap gap-x-4 gap-y-3 text-sm md:gap-x-10">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="max-md:min-w-[calc(50%-0.5rem)]">
              <dt className="mb-0.5 text-xs text-muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
