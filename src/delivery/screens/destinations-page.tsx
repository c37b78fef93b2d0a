import { api, useApi } from '../../desk/ui/api';
import { Panel, Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { DestinationCard } from './destination-card';

export default function DestinationsPage() {
  const result = useApi(api.destinations.list, {}, 5000);
  return (
    <Screen title="Connections" text="Where leads are sent, and whether they are getting there.">
      <Loaded result={result}>
        {({ states, unused }) => (
          <div className="grid max-w-5xl gap-4">
            {states.length === 0 && (
              <EmptyState title="Leads are sent nowhere yet">
                They are stored, and the desk has the only copy.
              </EmptyState>
            )}
            {states.map((state) => (
              <DestinationCard key={state.name} {...state} />
            ))}
            {unused.length > 0 && (
              <Panel title="Not set up">
                <p className="text-sm text-muted">
                  Secrets stay on the server, so whoever runs it turns these on in its settings.
                </p>
                <dl className="mt-3 grid gap-x-6 gap-y-3 text-sm sm:grid-cols-2 xl:grid-cols-3">
                  {unused.map(({ label, turnedOnBy }) => (
                    <div key={label}>
                      <dt className="font-semibold">{label}</dt>
                      <dd className="font-mono text-xs text-muted">{turnedOnBy}</dd>
                    </div>
                  ))}
                </dl>
              </Panel>
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
