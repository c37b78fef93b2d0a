import { useState } from 'react';
import { rowButton } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { subscriberStatuses } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { EraseButton } from '../../leads/screens/erase-button';
import { LeadLink } from '../../leads/screens/lead-link';
import { Chip } from '../../site/ui/chip';
import type { Subscription } from '../schemas';

export function SubscriberRow({ subscription }: { subscription: Subscription }) {
  const { email, list, state, subscribedAt, leadId, consent } = subscription;
  const { labels, may } = useSession();
  const [confirming, setConfirming] = useState(false);
  const listLabel = labels.lists[list] ?? list;
  const unsubscribe = () => api.subscribers.unsubscribe.call({ email, list }).then(() => `Unsubscribed ${email}`);
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow max-md:w-full md:basis-0">
        <p className="font-semibold">
          {leadId ? (
            <LeadLink id={leadId} className="hover:text-accent hover:underline">
              {email}
            </LeadLink>
          ) : (
            email
          )}
        </p>
        <p className="text-xs text-muted">
          {listLabel} ·{' '}
          {consent.method === 'import' && consent.at === consent.importedAt
            ? 'Date of consent not given'
            : formatTime(subscribedAt)}
        </p>
        {consent.method === 'import' && (
          <p className="text-xs text-muted">
            “{consent.wording}” · Imported {formatTime(consent.importedAt)} by {consent.importedBy}
          </p>
        )}
      </div>
      <div className="md:w-36">
        <Chip {...subscriberStatuses[state]} />
      </div>
      <div className="ml-auto flex min-h-9 justify-end gap-2 md:w-48">
        {state !== 'unsubscribed' && (
          <button type="button" onClick={() => setConfirming(true)} className={rowButton}>
            Unsubscribe<span className="sr-only"> {email}</span>
          </button>
        )}
        {may('privacy') && (
          <EraseButton email={email}>
            Erase<span className="sr-only"> {email}</span>
          </EraseButton>
        )}
      </div>
      {confirming && (
        <ConfirmDialog
          title="Unsubscribe this address?"
          text={email}
          labels={['Keep', 'Unsubscribe them', 'Unsubscribing...']}
          run={unsubscribe}
          onClose={() => setConfirming(false)}
        >
          <p>It leaves the {listLabel} list. Only its owner can subscribe it again.</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
