import { Link } from 'react-router';
import { api, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { editPath } from '../../documents/screens/site';
import type { LaunchLine } from '../launch-checklist';

/** The query is rarely refetched, because each request checks the whole site. */
const everyMs = 5 * 60_000;

export default function LaunchPage() {
  return (
    <Screen
      title="Launch check"
      text="What stands between the published site and a launch. A line goes once its change is published."
    >
      <Loaded result={useApi(api.setup.launchCheck, {}, everyMs)}>
        {(lines) =>
          lines.length === 0 ? (
            <EmptyState title="Ready to launch">No sample, placeholder or missing setting is left.</EmptyState>
          ) : (
            <div className="grid gap-8">
              <Lines title="For you, in the editor" lines={lines.filter(({ at }) => at)} />
              <Lines title="For whoever runs the server" lines={lines.filter(({ at }) => !at)} />
            </div>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Lines({ title, lines }: { title: string; lines: LaunchLine[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h2 className="mb-2 text-body">
        {title} <span className="ml-1 text-sm font-normal text-muted">{formatCount(lines.length, 'thing')}</span>
      </h2>
      <ul className="rows">
        {lines.map(({ problem, where, at }) => (
          <li
            key={where + problem}
            className="grid gap-x-6 gap-y-1 px-4 py-3 text-sm md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]"
          >
            <p>{problem}</p>
            <p>
              {at ? (
                <Link to={editPath(at.file)} state={{ goTo: { ...at, message: problem } }} className="link">
                  {where}
                </Link>
              ) : (
                <code className="text-xs text-muted">{where}</code>
              )}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
