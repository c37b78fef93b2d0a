import { useState } from 'react';
import { useSession } from '../../../desk/ui/session';
import { contactLinks } from '../../../leads/contact-links';
import { isWaiting } from '../../../leads/waiting';
import type { InboxLead } from '../../../store/records';
import { NextStep } from './status';

const buttonClass = (filled: boolean) => `button button-small min-h-11 sm:min-h-10 ${filled ? '' : 'button-outline'}`;

/**
 * The ways to answer a lead, and the button that marks it. Opening a mail or dialling is not yet an answer, so it only
 * moves the emphasis to that button.
 */
export function Answer({ lead }: { lead: InboxLead }) {
  const { mail, call, whatsApp } = contactLinks(lead, useSession().vendor);
  const [contacted, setContacted] = useState(false);
  const isTimeToMark = contacted && isWaiting(lead);
  const link = (href: string | undefined, label: string, target?: '_blank') =>
    href && (
      <a
        href={href}
        target={target}
        rel="noreferrer"
        onClick={() => setContacted(true)}
        className={buttonClass(href === mail && !isTimeToMark)}
      >
        {label}
      </a>
    );
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
      {link(mail, 'Reply by mail')}
      {link(call, 'Call')}
      {link(whatsApp, 'WhatsApp', '_blank')}
      <NextStep lead={lead} className={`${buttonClass(isTimeToMark)} w-36`} />
    </div>
  );
}
