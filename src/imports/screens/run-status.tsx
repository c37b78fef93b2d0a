import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { formatNumber } from '../../desk/ui/format';
import { ProgressBar } from './parts';
import { newImportPath } from './paths';
import type { Run } from './states';

export function RunProgress({ progress, waiting }: { progress?: Run['progress']; waiting: string }) {
  if (!progress) return <ProgressBar label={waiting} />;
  const { label, done, total } = progress;
  const count = `${formatNumber(done)}${total ? ` of ${formatNumber(total)}` : ''}`;
  return <ProgressBar label={`${label}: ${count}`} share={total ? done / total : undefined} />;
}

interface StatusCardProps {
  title: string;
  run: Pick<Run, 'counts' | 'error'>;
  children?: ReactNode;
}

/** A heading with the counts, or with why there are none. */
export function StatusCard({ title, run: { counts, error }, children }: StatusCardProps) {
  return (
    <section className={`card min-w-0 p-4 md:p-6 ${error ? 'border-l-4 border-l-error' : ''}`}>
      <div role="status">
        <h2 className="text-h4">{title}</h2>
        {error && <p className="mt-2 whitespace-pre-line">{error}</p>}
        {!error && counts && (
          <ul aria-label="Counts" className="mt-3 flex flex-wrap gap-2">
            {counts.map((count) => (
              <li key={count} className="rounded-control bg-tint px-3 py-1.5 font-semibold text-brand-deep">
                {count}
              </li>
            ))}
          </ul>
        )}
      </div>
      {children}
    </section>
  );
}

/** An import that is running or has ended. */
export function RunStatus({ run }: { run: Run }) {
  const { id, state, importer, isCommand } = run;
  if (state === 'importing')
    return (
      <StatusCard title="Importing" run={{ error: null, counts: undefined }}>
        <div className="my-3 flex items-end gap-4">
          <RunProgress progress={run.progress} waiting="Starting" />
          {!isCommand && <Action run={() => api.imports.stop.call({ id })}>Stop</Action>}
        </div>
        <p className="text-sm text-muted">You can leave this page. The import goes on, and its list is kept.</p>
      </StatusCard>
    );
  if (state === 'stopped')
    return (
      <StatusCard title="The import stopped before its end" run={run}>
        <p className="mt-2 mb-4 text-sm text-muted">
          What it had imported stays. Run it again with the same files to add the rest, without doubles.
        </p>
        <Link to={newImportPath(importer.kind)} state={isCommand ? undefined : run.options} className="button">
          Run it again
        </Link>
      </StatusCard>
    );
  return (
    <StatusCard title="The import has finished" run={run}>
      <div className="mt-5 flex flex-wrap gap-3">
        {Object.entries(importer.next).map(([label, path], index) => (
          <Link key={path} to={path} className={index ? 'button button-outline' : 'button'}>
            {label}
          </Link>
        ))}
      </div>
    </StatusCard>
  );
}
