import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { rowButton } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Loaded } from '../../desk/ui/states';
import { ConnectionDialog } from './connection-dialog';
import { consentRefusalText } from './consent-refusals';
import { DestinationCard } from './destination-card';
import { RemoveDialog } from './remove-dialog';
import { forgetDraft } from './use-draft';
import { useTests } from './use-tests';
import type { ConnectionView, StateView } from './views';

/** Every connection, with its dialog and its test. A consent screen sends the person back to the desk path `returnTo`. */
export function ConnectionList({ returnTo }: { returnTo: string }) {
  const result = useApi(api.connections.list, {}, 5000);
  const queues = useApi(api.destinations.list, {}, 5000);
  const states = queues.data?.states ?? [];
  const { tests, runTest, forgetTest } = useTests();
  const [open, setOpen] = useState<{ name: string; isRemoving?: boolean; refusal?: string }>();
  const stateOf = (name: string) => states.find((state) => state.name === name);
  const close = () => setOpen(undefined);

  function testSaved(name: string) {
    forgetDraft(name);
    void runTest(name);
  }

  const [query, setQuery] = useSearchParams();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a consent screen always comes back by loading the page
  useEffect(() => {
    const { connected, connection, refused = '', ...rest } = Object.fromEntries(query);
    if (connected) testSaved(connected);
    else if (connection) setOpen({ name: connection, refusal: consentRefusalText(refused) });
    // Otherwise a reload would send the test again.
    if (connected || connection) setQuery(rest, { replace: true });
  }, []);

  function draw(connections: ConnectionView[]) {
    const connected = connections.filter(({ isConnected }) => isConnected);
    const others = connections.filter(({ isConnected }) => !isConnected);
    // Mail to visitors has queues of its own, which are worth a card once they have been used.
    const visitorMail = states.filter((state) => !connections.some(({ name }) => name === state.name) && isUsed(state));
    const opened = connections.find(({ name }) => name === open?.name);
    return (
      <div className="@container grid gap-4">
        {connected.map((connection) => {
          const { name } = connection;
          const state = stateOf(name);
          return (
            state && (
              <DestinationCard
                key={name}
                {...{ state, connection }}
                test={tests[name]}
                onTest={() => runTest(name)}
                onChange={() => setOpen({ name })}
                onRemove={() => setOpen({ name, isRemoving: true })}
              />
            )
          );
        })}
        {visitorMail.map((state) => (
          <DestinationCard key={state.name} state={state} />
        ))}
        {connected.length === 0 ? (
          <p className="notice">
            <b>Leads are sent nowhere yet.</b> They are stored, and the desk has the only copy.
          </p>
        ) : (
          others.length > 0 && <h2 className="mt-4 text-body">Not connected</h2>
        )}
        <div className="grid gap-4 empty:hidden @lg:grid-cols-2 @4xl:grid-cols-3">
          {others.map((connection) => (
            <Offer
              key={connection.name}
              connection={connection}
              waiting={stateOf(connection.name)?.pending}
              onConnect={() => setOpen({ name: connection.name })}
            />
          ))}
        </div>
        {opened && !open?.isRemoving && (
          <ConnectionDialog
            connection={opened}
            returnTo={returnTo}
            refusal={open?.refusal}
            onSaved={() => testSaved(opened.name)}
            onClose={close}
          />
        )}
        {opened && open?.isRemoving && (
          <RemoveDialog connection={opened} state={stateOf(opened.name)} onRemoved={forgetTest} onClose={close} />
        )}
      </div>
    );
  }

  return (
    <Loaded result={{ ...result, data: queues.data && result.data, error: result.error ?? queues.error }}>
      {draw}
    </Loaded>
  );
}

const isUsed = ({ pending, lastError, lastDeliveredAt }: StateView) => pending > 0 || lastError || lastDeliveredAt;

interface OfferProps {
  connection: ConnectionView;
  waiting?: number;
  onConnect(): void;
}

function Offer({ connection: { label, summary }, waiting = 0, onConnect }: OfferProps) {
  return (
    <section aria-label={label} className="card flex min-w-0 flex-col items-start gap-3 p-4 md:p-5">
      <div className="grow">
        <h2 className="text-body">{label}</h2>
        <p className="mt-1 text-sm text-muted">{summary}</p>
      </div>
      {waiting > 0 && (
        <p className="notice">{formatCount(waiting, 'lead waits', 'leads wait')} until it is connected again.</p>
      )}
      <button type="button" onClick={onConnect} className={rowButton}>
        Connect<span className="sr-only"> {label}</span>
      </button>
    </section>
  );
}
