import { Link } from 'react-router';
import type { Colleague, LeadView, Summary } from '../../desk/contract';
import { screens } from '../../desk/screens';
import { useReading } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { type FilterChoice, Filters } from '../../desk/ui/filters';
import { formatCount, labelsOf, outcomeStatuses } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { FirstLead } from './first-lead';
import { Results } from './results';
import { views } from './views';

export const searchHint = 'Name, address, any word';

export function Inbox({ view }: { view: LeadView }) {
  const { data: summary } = useReading<Summary>('summary');
  const { may, destinationLabel } = useSession();
  const { title, text } = views[view];
  return (
    <Screen title={title} text={text}>
      {view !== 'held' &&
        summary?.retrying.map(({ destination, count, since }) => (
          <p key={destination} className="notice mb-4">
            <b>{destinationLabel(destination)} is not taking leads.</b>{' '}
            {formatCount(count, 'delivery has', 'deliveries have')} been waiting, the first since {formatTime(since)}.
            Nothing is lost.{' '}
            {may('destinations') && (
              <Link to={screens.destinations.path} className="link">
                See why
              </Link>
            )}
          </p>
        ))}
      {summary?.empty && view === 'leads' ? (
        <FirstLead siteUrl={summary.siteUrl} />
      ) : (
        <>
          {may('work') && view !== 'held' ? <WorkFilters view={view} /> : <FormFilters view={view} />}
          <Results view={view} />
        </>
      )}
    </Screen>
  );
}

function FormFilters({ view, more = [] }: { view: LeadView; more?: FilterChoice[] }) {
  const { labels, me } = useSession();
  const { kind: only } = views[view];
  const forms = labels.forms.filter(({ kind }) => (only ? kind === only : me.works.includes(kind)));
  const form = { name: 'form', label: 'Form', options: Object.fromEntries(forms.map(({ id, label }) => [id, label])) };
  return <Filters hint={searchHint} choices={forms.length > 1 ? [form, ...more] : more} />;
}

function WorkFilters({ view }: { view: LeadView }) {
  const { data: team = [] } = useReading<Colleague[]>('colleagues');
  const owners = { nobody: 'Nobody', ...Object.fromEntries(team.map(({ id, name }) => [id, name])) };
  const more: FilterChoice[] = [
    { name: 'answered', label: 'Reply', options: { no: 'Not answered', yes: 'Answered' } },
    { name: 'outcome', label: 'Outcome', options: labelsOf(outcomeStatuses) },
  ];
  if (view !== 'mine') more.push({ name: 'owner', label: 'Owner', options: owners });
  return <FormFilters view={view} more={more} />;
}
