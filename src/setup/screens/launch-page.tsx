import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { FindingRow } from './finding-row';
import { HiddenRow } from './hiding';

/** The query is rarely refetched, because each request checks the whole site. */
const everyMs = 5 * 60_000;

type Check = Outputs['setup']['launchCheck'];

export default function LaunchPage() {
  return (
    <Screen title="Launch check" text="What to settle before visitors come. A line goes once its change is published.">
      <Loaded result={useApi(api.setup.launchCheck, {}, everyMs)}>{(check) => <Sections {...check} />}</Loaded>
    </Screen>
  );
}

function Sections({ sections, confirmed, hidden, viewUrl }: Check) {
  const { hash } = useLocation();
  // Today links to a group, which is there only once the list has loaded.
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash]);
  return (
    <div className="grid max-w-5xl grid-cols-1 gap-8">
      {sections.every(({ id }) => id === 'optional') && (
        <EmptyState title="Ready to launch">Nothing stands between this site and a launch.</EmptyState>
      )}
      {sections.map(({ id, title, findings }) => (
        <section key={id} id={id} className="scroll-mt-20">
          <h2 className="mb-2 text-body">
            {title}{' '}
            <span className="ml-1 text-sm font-normal text-muted">
              {id === 'optional' ? 'These do not hold up a launch' : formatCount(findings.length, 'thing')}
            </span>
          </h2>
          <ul aria-label={title} className="rows">
            {findings.map((finding) => (
              // A count in the title changes as its items are confirmed, and their list must stay open.
              <FindingRow
                key={finding.title.replace(/\d+ \w+/, '') + finding.place.to}
                finding={finding}
                viewUrl={viewUrl}
              />
            ))}
          </ul>
        </section>
      ))}
      {confirmed.length + hidden.length > 0 && (
        <section>
          <h2 className="mb-2 text-body">Settled here</h2>
          <ul aria-label="Settled here" className="rows">
            {hidden.map((each) => (
              <HiddenRow key={each.id} {...each} />
            ))}
            {confirmed.map((finding) => (
              <FindingRow key={finding.title} finding={finding} viewUrl={viewUrl} isSettled />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
