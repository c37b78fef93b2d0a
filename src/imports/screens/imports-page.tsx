import { Link, useSearchParams } from 'react-router';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import { Chip } from '../../site/ui/chip';
import { Icon } from '../../site/ui/icon';
import { NewImport } from './new-import';
import { importPath, newImportPath } from './paths';
import { statusOf } from './states';

export default function ImportsPage() {
  const result = useApi(api.imports.list, {}, 5000);
  const [searchParams] = useSearchParams();
  const chosen = result.data?.importers.find(({ kind }) => kind === searchParams.get('kind'));
  if (chosen) return <NewImport key={chosen.kind} importer={chosen} />;
  return (
    <Screen
      title="Import"
      text="You see what an import will do first, and running it again makes no doubles."
      controls={
        <Link to="/site/import/to-do" className="button button-outline button-small">
          Finish importing
        </Link>
      }
    >
      <Loaded result={result}>
        {({ importers, recent }) => (
          <div className="max-w-5xl">
            <ul aria-label="What to import" className="grid gap-3 sm:grid-cols-2">
              {importers.map(({ kind, label, text }) => (
                <li key={kind} className="card relative p-4 hover:border-accent md:p-6">
                  <Link
                    to={newImportPath(kind)}
                    className="flex items-center justify-between gap-3 font-semibold text-body after:absolute after:inset-0"
                  >
                    {label} <Icon name="arrow" className="size-5 text-accent" />
                  </Link>
                  <p className="mt-1 text-sm text-muted">{text}.</p>
                </li>
              ))}
            </ul>
            {recent.length > 0 && <Recent rows={recent} />}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Recent({ rows }: { rows: Outputs['imports']['list']['recent'] }) {
  return (
    <>
      <h2 className="mt-8 mb-2 text-sm">Recent imports</h2>
      <ul aria-label="Recent imports" className="rows">
        {rows.map((row) => (
          <li
            key={row.id}
            className="relative flex items-start justify-between gap-x-4 gap-y-1 px-4 py-2.5 hover:bg-tint max-sm:flex-col"
          >
            <div className="min-w-0">
              <Link to={importPath(row.id)} className="font-semibold after:absolute after:inset-0">
                {row.label}: <bdi>{row.name}</bdi>
              </Link>
              <p className="text-sm text-muted">
                {row.state === 'done' && row.counts?.length ? `${row.counts.join(', ')} · ` : ''}
                {row.by} · {formatTime(row.at)}
              </p>
            </div>
            <span className="flex-none">
              <Chip {...statusOf(row)} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
