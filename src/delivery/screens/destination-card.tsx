import { useEffect, useRef } from 'react';
import type { Status } from '../../content/parts';
import { Action, rowButton } from '../../desk/ui/action';
import { formatTime } from '../../desk/ui/clock';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { LeadLink } from '../../leads/screens/lead-link';
import { Chip } from '../../site/ui/chip';
import type { PauseCause } from '../../store/mail-schema';
import { proofOf } from '../connections/proof';
import { EarlierLeads } from './earlier-leads';
import { formsText } from './form-choice';
import { TestOutcome } from './test-outcome';
import type { Test } from './use-tests';
import type { ConnectionView, StateView } from './views';

const pauseCauses: Record<PauseCause, string> = {
  account: 'It has refused our account or our quota.',
  gone: 'It has asked to be sent nothing more.',
  rate: 'It has asked us to slow down.',
};

const proofStatuses = {
  works: { label: 'Working', signal: 'safe' },
  'test failed': { label: 'Test failed', signal: 'threat' },
  none: { label: 'Nothing delivered yet', signal: 'muted' },
} satisfies Record<string, Status>;

function statusOf({ status, lastDeliveredAt }: StateView, connection?: ConnectionView, test?: Test): Status {
  if (status !== 'ok') {
    const label = { failing: 'Failing', paused: 'Paused', 'not-configured': 'Not connected' }[status];
    return { label, signal: 'threat' };
  }
  if (test === 'sending') return { label: 'Testing', signal: 'muted' };
  if (test) return proofStatuses[test.arrived ? 'works' : 'test failed'];
  return proofStatuses[proofOf({ ...connection, lastDeliveredAt })];
}

interface Controls {
  connection: ConnectionView;
  test?: Test;
  onTest(): Promise<void>;
  onChange(): void;
  onRemove(): void;
}

/** A queue of mail to visitors has a state, but no connection of its own. */
type Props = { state: StateView } & (Controls | Partial<Record<keyof Controls, undefined>>);

export function DestinationCard({ state, connection, test, onTest, onChange, onRemove }: Props) {
  const { name, label, pause, problem, pending, lastError, lastDeliveredAt, oldestPendingAt } = state;
  const { labels } = useSession();
  const card = useRef<HTMLElement>(null);
  const hasTest = Boolean(test);
  // A new connection's card appears away from the button that opened its dialog.
  useEffect(() => {
    if (hasTest && document.activeElement === document.body) card.current?.focus();
  }, [hasTest]);

  const host = connection?.host;
  // The offer stays for a day, so that it outlasts a reload and yet does not nag those who want none sent.
  const lastTest = connection?.lastTest;
  const isJustTested = lastTest?.arrived && Date.now() - Date.parse(lastTest.at) < 24 * 3_600_000;
  const facts = {
    Waiting: formatNumber(pending) + (oldestPendingAt ? `, since ${formatTime(oldestPendingAt)}` : ''),
    Failed: formatNumber(state.failed),
    Unconfirmed: formatNumber(state.unconfirmed),
    'Last delivered': lastDeliveredAt ? formatTime(lastDeliveredAt) : 'None',
  };

  return (
    <section ref={card} tabIndex={-1} aria-label={label} className="card min-w-0 p-4 outline-none md:p-6">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 grow basis-64">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h2 className="text-body">{label}</h2>
            <Chip {...statusOf(state, connection, test)} />
          </div>
          <p className="mt-1 text-sm text-muted">
            {connection
              ? `Sends ${formsText(state.forms, labels)}${host ? ` through ${host}` : ''}.`
              : 'Mail to visitors.'}
            {connection?.isFixed && ' Set on the server.'}
          </p>
        </div>
        {connection && (
          <div className="flex flex-wrap gap-2">
            <Action run={async () => test === 'sending' || onTest()}>
              Send a test<span className="sr-only"> to {label}</span>
            </Action>
            <button type="button" onClick={onChange} className={rowButton}>
              Change<span className="sr-only"> {label}</span>
            </button>
            {!connection.isFixed && (
              <button type="button" onClick={onRemove} className={rowButton}>
                Remove<span className="sr-only"> {label}</span>
              </button>
            )}
          </div>
        )}
      </div>
      {(pending > 0 || lastError || lastDeliveredAt) && (
        <dl className="mt-4 grid grid-cols-2 gap-x-6 gap-y-3 text-sm @2xl:grid-cols-[4fr_1fr_2fr_3fr]">
          {Object.entries(facts).map(([term, value]) => (
            <div key={term}>
              <dt className="text-xs whitespace-nowrap text-muted">{term}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {problem && connection && (
        <p className="notice mt-4">
          <b>Nothing can be sent here.</b> {problem}{' '}
          {pending > 0 ? `${formatCount(pending, 'lead is', 'leads are')} waiting` : 'New leads will wait'}, and none is
          lost.
        </p>
      )}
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
        {test && <TestOutcome test={test} />}
      </p>
      {isJustTested && <EarlierLeads name={name} label={label} />}
    </section>
  );
}
