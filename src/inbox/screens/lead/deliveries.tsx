import { type ReactNode, useState } from 'react';
import { Action, rowButton } from '../../../desk/ui/action';
import { api } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { deliveryStatuses, formatCount } from '../../../desk/ui/format';
import { Panel } from '../../../desk/ui/screen';
import { useSession } from '../../../desk/ui/session';
import { holdReasons } from '../../../leads/hold-reasons';
import { Chip } from '../../../site/ui/chip';
import type { MailState } from '../../../store/mail-schema';
import type { DeliveryStatus, Lead } from '../../../store/records';
import type { LeadDetails } from '../../lead-api';

type State = DeliveryStatus | MailState;

const statuses = { ...deliveryStatuses, withheld: { label: 'Withheld', signal: 'muted' } } as const;

const sendLabels: Record<DeliveryStatus, string> = {
  'never-sent': 'Send',
  pending: 'Try now',
  delivered: 'Resend',
  unconfirmed: 'Resend',
  failed: 'Resend',
};

const isStuck = (state: State) => state === 'failed' || state === 'unconfirmed';

interface Send {
  state: State;
  attempts: number;
  lastError: string | null;
  updatedAt: string;
}

export function Deliveries({ lead, routes, mails, earlierSends }: LeadDetails) {
  const { me, destinationLabel } = useSession();
  const canWork = me.works.includes(lead.kind);
  const names = [...new Set([...lead.deliveries, ...routes].map(({ destination }) => destination))].sort();
  const earlierTo = (name: string) => earlierSends.filter(({ destination }) => destination === name);
  const action =
    <Input,>(call: (input: Input) => Promise<unknown>, input: Input, message: string) =>
    () =>
      call(input).then(() => message);

  return (
    <Panel title="Deliveries">
      <ul className="divide-y divide-line">
        {names.length === 0 && (
          <li className={noteClass}>
            {lead.heldReason
              ? `${holdReasons[lead.heldReason].explanation} Nothing is sent until you release it.`
              : 'No CRM, mailbox or webhook is set up to take it, so this is the only copy.'}
          </li>
        )}
        {names.map((destination) => {
          const delivery = lead.deliveries.find((each) => each.destination === destination);
          const state = delivery?.state ?? 'never-sent';
          const label = destinationLabel(destination);
          const input = { id: lead.id, destination, seen: { state, updatedAt: delivery?.updatedAt } } as const;
          return (
            <Entry key={destination} label={label} latest={delivery} earlier={earlierTo(destination)}>
              {delivery?.record && (
                <a href={delivery.record.url} target="_blank" rel="noreferrer" className="link text-xs">
                  Open in {label}
                </a>
              )}
              {canWork && routes.some((route) => route.destination === destination) && (
                <SendButton
                  label={label}
                  latest={delivery}
                  run={action(api.deliveries.resend.call, input, `Queued for ${label}`)}
                >
                  {sendLabels[state]}
                  <span className="sr-only"> to {label}</span>
                </SendButton>
              )}
              {canWork && isStuck(state) && (
                <Action run={action(api.deliveries.markDelivered.call, input, `Marked as delivered to ${label}`)}>
                  Mark delivered<span className="sr-only"> to {label}</span>
                </Action>
              )}
            </Entry>
          );
        })}
        {mails.map((mail) => {
          const { destination, state, dismissed, waiting } = mail;
          const label = destinationLabel(destination);
          return (
            <Entry key={destination} label={label} latest={mail} earlier={earlierTo(destination)} waiting={waiting}>
              {dismissed && <p className="text-xs text-muted">Dismissed</p>}
              {canWork && (isStuck(state) || state === 'withheld') && (
                <SendButton
                  label={label}
                  latest={mail}
                  run={action(api.deliveries.resendMail.call, { id: lead.id, destination }, 'The mail is queued')}
                >
                  {state === 'withheld' ? 'Send anyway' : 'Send again'}
                </SendButton>
              )}
              {canWork && isStuck(state) && !dismissed && (
                <Action run={action(api.deliveries.dismissMail.call, { id: lead.id, destination }, 'Dismissed')}>
                  Dismiss
                </Action>
              )}
            </Entry>
          );
        })}
        {mails.length === 0 && !lead.held && <li className={noteClass}>{whyNoMail(lead)}</li>}
      </ul>
    </Panel>
  );
}

const noteClass = 'py-3 text-sm text-muted first:pt-0 last:pb-0';

const whyNoMail = ({ kind, source }: Lead) =>
  source.test
    ? 'This test was sent no mail: mail was not set up, or its address is an example.'
    : kind === 'subscription'
      ? 'They were sent no mail: they had confirmed already, or mail was not set up when this came.'
      : 'They were sent no mail, because none was set up when this came.';

interface EntryProps {
  label: string;
  latest?: Send;
  /** Earlier sends to the same destination, oldest first. */
  earlier: Send[];
  /** Why the send has not been attempted yet. */
  waiting?: string;
  children: ReactNode;
}

function Entry({ label, latest, earlier, waiting, children }: EntryProps) {
  const state = latest?.state ?? 'never-sent';
  const notice = waiting ?? latest?.lastError;
  const sends = earlier.length && latest ? [...earlier, latest] : [];
  return (
    <li className="grid gap-2 py-3 first:pt-0 last:pb-0">
      <div className="flex items-center justify-between gap-3">
        <h3>{label}</h3>
        <Chip {...statuses[state]} />
      </div>
      {notice && <p className="notice">{notice}</p>}
      {state === 'unconfirmed' && (
        <p className="text-sm text-muted">It may have arrived, so sending it again could make a duplicate.</p>
      )}
      {sends.length > 0 && (
        <ol aria-label={`Every send: ${label}`} className="grid list-decimal gap-1 pl-4 text-xs text-muted">
          {sends.map((send) => (
            <li key={send.updatedAt}>
              {statuses[send.state].label} · {formatTime(send.updatedAt)}
              {send !== latest && send.lastError && <span className="block">{send.lastError}</span>}
            </li>
          ))}
        </ol>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-xs text-muted">{latest && summaryOf(latest, earlier)}</p>
        {children}
      </div>
    </li>
  );
}

function summaryOf(latest: Send, earlier: Send[]): string {
  const { attempts } = latest;
  const parts = earlier.length
    ? [formatCount(earlier.length + 1, 'send'), formatCount(attempts, 'attempt')]
    : [attempts > 0 && formatCount(attempts, 'attempt'), formatTime(latest.updatedAt)];
  return parts.filter(Boolean).join(' · ');
}

interface SendButtonProps {
  label: string;
  latest?: Send;
  run(): Promise<string>;
  children: ReactNode;
}

/** Asks for confirmation if sending again could create a duplicate. */
function SendButton({ label, latest, run, children }: SendButtonProps) {
  // The props are captured when the dialog opens. The page keeps refetching, and the dialog must act on the state that
  // the user saw.
  const [confirming, setConfirming] = useState<{ latest: Send; run(): Promise<string> }>();
  const mayDuplicate = latest?.state === 'delivered' || latest?.state === 'unconfirmed';
  return (
    <>
      {mayDuplicate ? (
        <button type="button" onClick={() => setConfirming({ latest, run })} className={rowButton}>
          {children}
        </button>
      ) : (
        <Action run={run}>{children}</Action>
      )}
      {confirming && (
        <ConfirmDialog
          title="Send it again?"
          text={label}
          labels={['Cancel', 'Send again', 'Queueing...']}
          run={confirming.run}
          onClose={() => setConfirming(undefined)}
        >
          <p>
            It {confirming.latest.state === 'delivered' ? 'was delivered' : 'may have arrived'} on{' '}
            {formatTime(confirming.latest.updatedAt)}. Another send can make a duplicate, so make sure first that it is
            missing.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
