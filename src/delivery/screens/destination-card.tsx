import { useState } from 'react';
import type { Status } from '../../content/parts';
import { Action } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { formatNumber } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { LeadLink } from '../../leads/screens/lead-link';
import { Chip } from '../../site/ui/chip';
import type { PauseCause } from '../../store/mail-schema';

type Destinations = Outputs['destinations']['list'];
type TestResult = Outputs['destinations']['test'];

type State = Destinations['states'][number];

const statuses: Record<State['status'] | 'untried', Status> = {
  ok: { label: 'Working', signal: 'safe' },
  untried: { label: 'No lead delivered yet', signal: 'muted' },
  failing: { label: 'Failing', signal: 'threat' },
  paused: { label: 'Paused', signal: 'threat' },
  'not-configured': { label: 'No longer set up', signal: 'threat' },
};

const pauseCauses: Record<PauseCause, string> = {
  account: 'It has refused our account or our quota.',
  gone: 'It has asked to be sent nothing more.',
  rate: 'It has asked us to slow down.',
};

const kindLabels: Record<string, string> = {
  sales: 'sales leads',
  registration: 'registrations',
  application: 'applications',
  subscription: 'sign-ups',
};

export function DestinationCard(state: State) {
  const { name, label, status, pause, forms, takesTest, lastError, lastDeliveredAt, oldestPendingAt } = state;
  const { labels } = useSession();
  const [test, setTest] = useState<TestResult | 'sending'>();
  const formLabels = forms?.map(
    (each) => kindLabels[each] ?? labels.forms.find(({ id }) => id === each)?.label ?? each,
  );
  const facts = {
    Waiting: formatNumber(state.pending) + (oldestPendingAt ? `, since ${formatTime(oldestPendingAt)}` : ''),
    Failed: formatNumber(state.failed),
    Unconfirmed: formatNumber(state.unconfirmed),
    'Last delivered': lastDeliveredAt ? formatTime(lastDeliveredAt) : 'None',
  };

  async function sendTest() {
    let result: TestResult | undefined;
    setTest('sending');
    try {
      result = await api.destinations.test.call({ id: name });
    } finally {
      setTest(result);
    }
  }

  return (
    <section aria-label={label} className="card min-w-0 p-4 md:p-6">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h2 className="text-body">{label}</h2>
            <Chip {...statuses[status === 'ok' && !lastDeliveredAt ? 'untried' : status]} />
          </div>
          {takesTest && <p className="mt-1 text-sm text-muted">Takes {formLabels?.join(', ') ?? 'every form'}.</p>}
        </div>
        {takesTest && (
          <Action run={sendTest}>
            Send a test<span className="sr-only"> to {label}</span>
          </Action>
        )}
      </div>
      <dl className="mt-4 grid grid-cols-2 gap-x-6 gap-y-3 text-sm md:grid-cols-[4fr_1fr_2fr_3fr]">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt className="text-xs whitespace-nowrap text-muted">{term}</dt>
            <dd className="font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      {status === 'not-configured' && <p className="notice mt-4">These leads wait until it is set up again.</p>}
      {pause && (
        <p className="notice mt-4">
          <b>Paused since {formatTime(pause.since)}.</b> {pauseCauses[pause.cause]}{' '}
          {pause.until && `The next try is at ${formatTime(pause.until)}. `}A test that arrives ends the pause.
        </p>
      )}
      {lastError && (
        <p className="notice mt-4">
          <b>Last error, {formatTime(lastError.at)}:</b> {lastError.text}{' '}
          <LeadLink id={lastError.leadId} className="link">
            Open the lead
          </LeadLink>
        </p>
      )}
      <p role="status" className="text-sm not-empty:mt-4">
        {test === 'sending' ? 'Sending a test lead...' : test && <TestOutcome {...test} />}
      </p>
    </section>
  );
}

function TestOutcome({ arrived, verdict, reason }: TestResult) {
  if (!arrived) {
    return (
      <>
        <b className="text-error">Test: {verdict}.</b> {reason}
      </>
    );
  }
  return (
    <>
      <b className="text-safe">Test: delivered.</b> {reason} Look there for the name TEST, and delete it.
    </>
  );
}
