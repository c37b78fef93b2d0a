import { use } from 'react';
import { Link } from 'react-router';
import { Action, rowButton } from '../../../desk/ui/action';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { useSession } from '../../../desk/ui/session';
import { Loaded } from '../../../desk/ui/states';
import type { LeadDetails } from '../../../inbox/lead-api';
import { isExample } from '../../../lib/example-address';
import { Check, type FirstRun, type Mark, Step, StepButtons, StepContext } from './step';

export function TestStep({ run: { test } }: { run: FirstRun }) {
  const sendButton = (label: string, className: string) => (
    <Action run={() => api.firstRun.sendTestLead.call({ after: test.id })} busyLabel="Sending..." className={className}>
      {label}
    </Action>
  );
  return (
    <Step
      title="Watch a lead arrive"
      text="A test lead is stored and sent on as a buyer’s is. It gets no owner and no reminder, and is in no report."
    >
      <div className="max-w-2xl">
        {test.id ? (
          <>
            <Journey id={test.id} />
            <div className="mt-4">{sendButton('Send another', rowButton)}</div>
            <StepButtons isDone />
          </>
        ) : (
          <>
            <div className="card p-4 md:p-5">
              <p className="font-semibold">TEST Lead</p>
              <p className="text-sm text-muted">{test.from}</p>
              <p className="mt-3">This is a test lead from the website. Nobody is waiting for a reply.</p>
            </div>
            <StepButtons>{sendButton('Send a test lead', 'button')}</StepButtons>
          </>
        )}
      </div>
    </Step>
  );
}

type Send = Pick<LeadDetails['mails'][number], 'state' | 'lastError' | 'waiting'>;

function standingOf({ state, lastError, waiting }: Send, problem = waiting): [Mark, string] {
  if (state === 'delivered') return ['done', 'Delivered.'];
  if (state !== 'pending')
    return ['fault', `${state === 'unconfirmed' ? 'Not confirmed' : 'Not delivered'}. ${lastError ?? ''}`];
  const reason = lastError ?? problem;
  return reason ? ['fault', `Not delivered yet, and it will be tried again. ${reason}`] : ['waiting', 'Sending...'];
}

/** Each place that the lead has to reach, as it gets there. */
function Journey({ id }: { id: string }) {
  const { destinationLabel } = useSession();
  const { goTo } = use(StepContext);
  const states = useApi(api.destinations.list, {}, 5000).data?.states ?? [];
  const toConnections = (label: string) => (
    <button type="button" onClick={() => goTo('connections')} className={rowButton}>
      {label}
    </button>
  );

  function draw({ lead, mails, routes }: LeadDetails) {
    const isSent = (name: string) => lead.deliveries.some(({ destination }) => destination === name);
    const others = states.filter(({ name, takesTest }) => takesTest && !isSent(name));
    const inbox = (
      <Link to={`/leads/${id}`} className={rowButton}>
        Open it
      </Link>
    );
    return (
      <ul aria-label="The test lead" aria-live="polite" className="rows">
        <Check mark="done" title="Inbox" action={inbox}>
          Stored {formatTime(lead.receivedAt)}.{lead.held && ' It is held as possible spam. Release it to send it on.'}
        </Check>
        {lead.deliveries.map(({ destination, record, ...send }) => {
          const label = destinationLabel(destination);
          const { problem, pause } = states.find(({ name }) => name === destination) ?? {};
          const [mark, text] = standingOf(send, problem ?? (pause ? 'The connection is paused.' : undefined));
          const open = record && (
            <a href={record.url} target="_blank" rel="noreferrer" className={rowButton}>
              Open in {label}
            </a>
          );
          return (
            <Check
              key={destination}
              mark={mark}
              title={label}
              action={mark === 'fault' ? toConnections('Fix it') : open}
            >
              {text}
            </Check>
          );
        })}
        {mails.map((mail) => {
          const [mark, text] = standingOf(mail);
          return (
            <Check key={mail.destination} mark={mark} title="The buyer’s acknowledgement">
              {mark === 'done' ? `Mailed to ${lead.fields.email}.` : text}
            </Check>
          );
        })}
        {isExample(lead.fields.email ?? '') && isSent('email') && (
          <Check mark="none" title="The buyer’s acknowledgement">
            Not mailed, because {lead.fields.email} is an example address.
          </Check>
        )}
        {others.map(({ name, label }) => (
          <Check key={name} mark="none" title={label}>
            {routes.some(({ destination }) => destination === name)
              ? 'It was connected after this test. Send another.'
              : 'It does not take this form.'}
          </Check>
        ))}
        {lead.deliveries.length + others.length === 0 && (
          <Check mark="none" title="Nowhere else yet" action={toConnections('Connect something')}>
            Leads are safe in the Inbox, but nobody is told that one has come.
          </Check>
        )}
      </ul>
    );
  }
  return <Loaded result={useApi(api.lead.get, { id }, 1000)}>{draw}</Loaded>;
}
