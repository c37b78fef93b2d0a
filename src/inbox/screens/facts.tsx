import type { Status } from '../../content/parts';
import { formatCount } from '../../desk/ui/format';
import { Chip } from '../../site/ui/chip';
import type { InboxLead } from '../../store/records';

const academicDomain = /\.(edu|(ac|edu)\.[a-z]{2})$/;

function markOf({ mailbox, mailDomain }: InboxLead): Status | undefined {
  if (mailbox === 'free') return { label: 'Free address', signal: 'muted' };
  if (mailbox === 'throwaway') return { label: 'Throwaway', signal: 'threat' };
  if (academicDomain.test(mailDomain)) return { label: 'Academic', signal: 'muted' };
}

/** A company's own domain stands out. Any other is set back, with a mark that says what it is. */
export function MailDomain({ lead, className = '' }: { lead: InboxLead; className?: string }) {
  const mark = markOf(lead);
  return (
    <span className={`flex flex-wrap items-center gap-x-2 gap-y-1 ${className}`}>
      <span className={mark ? 'text-muted' : 'font-semibold text-accent'}>{lead.mailDomain}</span>{' '}
      {mark && <Chip {...mark} />}
    </span>
  );
}

export const firstPageOf = ({ source }: InboxLead) => source.landingPage?.replace(/\?.*/, '').replace(/^\/$/, 'Home');

export const colleaguesText = (count: number) => `${formatCount(count, 'colleague')} also wrote`;
