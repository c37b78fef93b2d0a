import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router';
import { type ApiError, api } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded, ScreenLoading } from '../../desk/ui/states';
import { LineList } from './line-list';
import { BackToImports } from './parts';
import { importsPath } from './paths';
import { Review } from './review';
import { RunStatus } from './run-status';

const askEveryMs = { checking: 500, ready: 3000, importing: 500, done: false, stopped: false } as const;

export default function ImportPage() {
  const { id = '' } = useParams();
  const { data: run, error } = useQuery(
    api.imports.get.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => askEveryMs[state.data?.state ?? 'ready'],
      // A sheet's first rows are personal data, so they leave with the screen.
      gcTime: 0,
    }),
  );
  if ((error as ApiError | null)?.status === 404)
    return (
      <Screen title="Import" above={<BackToImports />}>
        <EmptyState title="This import is no longer here">
          Files that were not imported are removed when they are discarded, after an hour, or when the server restarts.{' '}
          <Link to={importsPath} className="link">
            Start again
          </Link>
        </EmptyState>
      </Screen>
    );
  if (!run) return <ScreenLoading error={error?.message} />;

  const { state, label, name, by, at } = run;
  const text = (
    <>
      <bdi>{name}</bdi> · {by} · {formatTime(at)}
    </>
  );
  return (
    <Screen title={`Import: ${label}`} text={text} above={<BackToImports />}>
      <Loaded result={{ data: run, error: error?.message, loading: false }}>
        {() => (
          <div className="grid max-w-5xl grid-cols-1 gap-5">
            {state === 'checking' || state === 'ready' ? <Review key={id} run={run} /> : <RunStatus run={run} />}
            {(state === 'done' || state === 'stopped') && <LineList run={run} />}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
