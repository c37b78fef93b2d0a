import type { ReactNode } from 'react';
import { holdReasons } from '../../../leads/hold-reasons';
import type { Standing } from '../../../leads/resend';
import { Chip } from '../../../site/ui/chip';
import type { LeadDetails } from '../../contract';
import { request } from '../api';
import { standings, totalOf, when } from '../format';
import { Action } from '../parts/action';
import { Panel } from '../parts/screen';
import { useSession } from '../session';

const sendLabels: Record<Standing, string> = {
  'never-sent': 'Send',
  pending: 'Try now',
  delivered: 'Resend',
  unconfirmed: 'Resend',
  failed: 'Resend',
};

const isStuck = (state: Standing) => state === 'failed' || state === 'unconfirmed';

export function Deliveries({ lead, routes, mails }: LeadDetails) {
  const { destinationLabel } = useSession();
  const names = [...new Set([...lead.deliveries, ...routes].map(({ destination }) => destination))].sort();
  const asking = (action: string, body: object, done: string) => () =>
    request(`leads/${lead.id}/${action}`, body).then(() => done);

  return (
    <Panel title="Deliveries">
      {names.length === 0 && (
        <p className="text-sm text-muted not-only:mb-3">
          {lead.heldReason
            ? `${holdReasons[lead.heldReason].explanation} Nothing is sent until you release it.`
            : 'No CRM, mailbox or webhook is set up to take it, so this is the only copy.'}
        </p>
      )}
      <ul className="divide-y divide-line">
        {names.map((destination) => {
          const delivery = lead.deliveries.find((each) => each.destination === destination);
          const state = delivery?.state ?? 'never-sent';
          const label = destinationLabel(destination);
          const body = { destination, seen: { state, updatedAt: delivery?.updatedAt } };
          return (
            <Entry key={destination} {...{ label, state }} lastError={delivery?.lastError}>
              <p className="mr-auto text-xs text-muted">
                {delivery && `${totalOf(delivery.attempts, 'attempt')} · ${when(delivery.updatedAt)} `}
                {delivery?.record && (
                  <a href={delivery.record.url} target="_blank" rel="noreferrer" className="link">
                    Open in {label}
                  </a>
                )}
              </p>
              {routes.some((route) => route.destination === destination) && (
                <Action run={asking('resend', body, `Queued for ${label}`)}>
                  {sendLabels[state]}
                  <span className="sr-only"> to {label}</span>
                </Action>
              )}
              {isStuck(state) && (
                <Action run={asking('delivered', body, `Marked as delivered to ${label}`)}>
                  Mark delivered<span className="sr-only"> to {label}</span>
                </Action>
              )}
            </Entry>
          );
        })}
        {mails.map(({ destination, state, lastError, dismissed }) => (
          <Entry key={destination} label={destinationLabel(destination)} {...{ state, lastError }}>
            {isStuck(state) && (
              <>
                <p className="mr-auto text-xs text-muted">{dismissed && 'Dismissed'}</p>
                <Action run={asking('mail/resend', { destination }, 'The mail is queued again')}>Send again</Action>
                {!dismissed && <Action run={asking('mail/dismiss', { destination }, 'Dismissed')}>Dismiss</Action>}
              </>
            )}
          </Entry>
        ))}
      </ul>
    </Panel>
  );
}

interface EntryProps {
  label: string;
  state: Standing;
  lastError?: string | null;
  children?: ReactNode;
}

function Entry({ label, state, lastError, children }: EntryProps) {
  return (
    <li className="grid gap-2 py-3 first:pt-0 last:pb-0">
      <div className="flex items-center justify-between gap-3">
        <h3>{label}</h3>
        <Chip {...standings[state]} />
      </div>
      {lastError && <p className="notice">{lastError}</p>}
      {state === 'unconfirmed' && (
        <p className="text-sm text-muted">It may have arrived, so sending it again could make a duplicate.</p>
      )}
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </li>
  );
}
