import { Link, Navigate, useSearchParams } from 'react-router';
import { screens } from '../../desk/screens';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { useBackupOwner } from '../../documents/screens/site';
import { unsentWork } from '../../documents/screens/unsent';
import { cappedCount } from '../../inbox/screens/count';
import { FirstLead } from '../../inbox/screens/first-lead';
import type { Task } from '../task';
import { Leads, Tasks } from './sections';

/** The list of leads used to be at this address, and bookmarks of it have these parameters. */
const listParameters = ['q', 'from', 'to', 'form', 'answered', 'outcome', 'owner', 'older', 'newer'];

export default function TodayPage() {
  const [query] = useSearchParams();
  const isBookmark = useSession().may(screens.leads.needs) && listParameters.some((name) => query.has(name));
  return isBookmark ? <Navigate to={`${screens.leads.path}?${query}`} replace /> : <Today />;
}

function Today() {
  const summary = useApi(api.inbox.summary, {});
  const queues = useApi(api.today.leads, {});
  const tasks = useApi(api.today.tasks, {});
  const error = summary.error ?? queues.error ?? tasks.error;
  // The parts show together, so that none pushes a button from under the pointer. Leads show even if the tasks fail.
  const isReady = tasks.data || tasks.error;
  const data = isReady && summary.data && queues.data && { summary: summary.data, queues: queues.data };
  return (
    <Screen title="Today" text="What to do next, most urgent first.">
      <Loaded result={{ data: data || undefined, error, loading: false }}>
        {(data) => <Agenda {...data} tasks={tasks.data} />}
      </Loaded>
    </Screen>
  );
}

interface AgendaProps {
  summary: Outputs['inbox']['summary'];
  queues: Outputs['today']['leads'];
  tasks?: Outputs['today']['tasks'];
}

function inboxTasks({ attention, held }: AgendaProps['summary']['waiting']): Task[] {
  const tasks = [
    attention && {
      title: `${cappedCount(attention)} ${attention === 1 ? 'lead needs' : 'leads need'} attention`,
      text: 'No answer for 20 hours, or a delivery that is stuck.',
      to: screens.attention.path,
    },
    held && {
      title: `${cappedCount(held)} held as possible spam`,
      text: 'Release the real ones. Until then, nobody answers them.',
      to: screens.held.path,
    },
  ];
  return tasks.filter((task) => typeof task === 'object');
}

const answersShown = 10;

function Agenda({ summary, queues, tasks }: AgendaProps) {
  const { me, may } = useSession();
  const {
    connections = [],
    changed = [],
    events = [],
    setup = [],
    asked = [],
    scheduled = [],
    drafts = [],
    answered = [],
    documents = [],
  } = tasks ?? {};
  const owner = useBackupOwner();
  const unsaved = documents
    .filter(({ id }) => unsentWork(owner, id).exists())
    .map((document) => ({ ...document, text: 'Unsaved changes: open it to save them' }));
  const toFix = [...unsaved, ...(tasks?.toFix ?? [])];
  const problems = [...connections, ...events, ...(me.roles.includes('admin') ? inboxTasks(summary.waiting) : [])];
  const isIdle =
    tasks &&
    [problems, toFix, asked, drafts, setup].every(({ length }) => length === 0) &&
    !Object.values(queues).some((queue) => queue?.leads.length);
  const unowned = '?answered=no&owner=nobody';
  return (
    <div className="grid grid-cols-1 gap-7">
      {summary.empty && may('leads') ? <FirstLead siteUrl={summary.siteUrl} /> : isIdle && <NothingWaiting />}
      <Tasks title="Needs attention" tasks={problems} urgent />
      <Leads title="Waiting for you" queue={queues.mine} rest={`${screens.mine.path}?answered=no`} />
      <Leads title="Leads with no owner" queue={queues.leads} rest={screens.leads.path + unowned} />
      <Leads
        title="Applications with no owner"
        queue={queues.applications}
        rest={screens.applications.path + unowned}
      />
      <Tasks title="Needs fixing" tasks={toFix} urgent />
      <Tasks
        title={may('publish') ? 'Asked to publish' : 'Waiting to be published'}
        tasks={asked}
        rest={screens.drafts.path}
      />
      <Tasks title="Your drafts" tasks={drafts} rest={screens.drafts.path} />
      <Tasks title="Scheduled" tasks={scheduled} rest={screens.drafts.path} />
      <Tasks title="Your earlier requests" tasks={answered.slice(0, answersShown)} />
      <Tasks title="Connections changed this week" tasks={changed} rest={screens.audit.path} />
      <Tasks title="Finish setting up" tasks={setup} />
    </div>
  );
}

const nextSteps = [
  [screens.leads, 'See all leads'],
  [screens.applications, 'See all applications'],
  [screens.articles, 'Write an article'],
  [screens.overview, 'See what brings buyers'],
] as const;

function NothingWaiting() {
  const { may } = useSession();
  return (
    <EmptyState title="Nothing is waiting for you">
      <p>{may('work') ? 'Whoever writes next appears here.' : 'Your drafts appear here, with anything to fix.'}</p>
      <p className="mt-4 flex flex-wrap gap-3">
        {nextSteps
          .filter(([{ needs }]) => may(needs))
          .map(([{ path }, label]) => (
            <Link key={path} to={path} className="button button-outline button-small">
              {label}
            </Link>
          ))}
      </p>
    </EmptyState>
  );
}
