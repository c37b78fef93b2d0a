import { Link } from 'react-router';
import { screens } from '../../desk/screens';
import { api, type Inputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { type FilterChoice, Filters } from '../../desk/ui/filters';
import { formatCount, labelsOf, outcomeStatuses } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import type { LeadView } from '../views';
import { FirstLead } from './first-lead';
import { Results } from './results';
import { views } from './views';

type Input = Inputs['inbox']['total'];

export const searchHint = 'Name, address, any word';

export default function Inbox({ view }: { view: LeadView }) {
  const { data: summary } = useApi(api.inbox.summary, {});
  const { may, destinationLabel } = useSession();
  const { title, text } = views[view];
  return (
    <Screen title={title} text={text}>
      {view === 'held' && (
        <p className="mb-4 text-sm">
          <Link to={`${screens.search.path}?outcome=spam`} className="link">
            See what the team has marked as spam
          </Link>
        </p>
      )}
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
          {view === 'registrations' ? <EventFilters /> : <ViewFilters view={view} />}
          <Results view={view} />
        </>
      )}
    </Screen>
  );
}

interface FiltersProps {
  view: LeadView;
  extraChoices?: FilterChoice<Input>[];
}

function ViewFilters(props: FiltersProps) {
  return useSession().may('work') && props.view !== 'held' ? <WorkFilters {...props} /> : <FormFilters {...props} />;
}

function EventFilters() {
  const { data: { events = [] } = {} } = useApi(api.events.list, {});
  const options = Object.fromEntries(events.map(({ id, title, date }) => [id, `${title}, ${date}`]));
  return (
    <ViewFilters
      view="registrations"
      extraChoices={events.length ? [{ name: 'event', label: 'Event', options }] : []}
    />
  );
}

function FormFilters({ view, extraChoices = [] }: FiltersProps) {
  const { labels, me } = useSession();
  const { kind: viewKind } = views[view];
  const forms = labels.forms.filter(({ kind }) => (viewKind ? kind === viewKind : me.works.includes(kind)));
  const form: FilterChoice<Input> = {
    name: 'form',
    label: 'Form',
    options: Object.fromEntries(forms.filter(({ hidden }) => !hidden).map(({ id, label }) => [id, label])),
  };
  return <Filters<Input> hint={searchHint} choices={forms.length > 1 ? [form, ...extraChoices] : extraChoices} />;
}

function WorkFilters({ view, extraChoices: first = [] }: FiltersProps) {
  const { data: team = [] } = useApi(api.inbox.colleagues, {});
  const owners = { nobody: 'Nobody', ...Object.fromEntries(team.map(({ id, name }) => [id, name])) };
  const extraChoices: FilterChoice<Input>[] = [
    ...first,
    { name: 'answered', label: 'Reply', options: { no: 'Not answered', yes: 'Answered' } },
    { name: 'outcome', label: 'Outcome', options: labelsOf(outcomeStatuses) },
  ];
  if (view !== 'mine') extraChoices.push({ name: 'owner', label: 'Owner', options: owners });
  return <FormFilters view={view} extraChoices={extraChoices} />;
}
