import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Outputs } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { Count } from '../../inbox/screens/count';
import { LeadRow } from '../../inbox/screens/lead-row';
import { Icon } from '../../site/ui/icon';
import type { Task } from '../task';

interface SectionProps {
  title: string;
  count?: number;
  /** The list that holds the rest, if some are left out here. */
  rest?: string | false;
  children: ReactNode;
}

function Section({ title, count, rest, children }: SectionProps) {
  return (
    <section>
      <div className="mb-2 flex items-center justify-between gap-4">
        <h2 className="flex items-center gap-2 text-body">
          {title} <Count count={count} />
        </h2>
        {rest && (
          <Link to={rest} className="link flex-none text-sm">
            Show all<span className="sr-only">: {title}</span>
          </Link>
        )}
      </div>
      <ul aria-label={title} className="rows">
        {children}
      </ul>
    </section>
  );
}

type Queue = Outputs['today']['leads']['mine'];

export function Leads({ title, queue, rest }: { title: string; queue: Queue; rest: string }) {
  if (!queue?.leads.length) return null;
  return (
    <Section title={title} count={queue.count} rest={queue.hasMore && rest}>
      {queue.leads.map((lead) => (
        <LeadRow key={lead.id} lead={lead} selected={false} />
      ))}
    </Section>
  );
}

const tasksShown = 5;

/** With `rest`, only the first few are shown. */
export function Tasks({
  title,
  tasks,
  rest,
  urgent,
}: {
  title: string;
  tasks: Task[];
  rest?: string;
  urgent?: boolean;
}) {
  if (tasks.length === 0) return null;
  return (
    <Section title={title} rest={tasks.length > tasksShown && rest}>
      {(rest ? tasks.slice(0, tasksShown) : tasks).map(({ title, text, at, to, goTo }) => (
        <li key={title + text + to + at} className="relative flex items-center gap-3 px-4 py-2.5 hover:bg-paper">
          {urgent && <span className="mt-2 size-2 flex-none self-start rounded-full bg-threat" />}
          <div className="min-w-0 grow">
            <Link
              to={to}
              state={goTo && { goTo }}
              className="font-semibold after:absolute after:inset-0 hover:text-accent"
            >
              <bdi>{title}</bdi>
            </Link>
            <p className="text-sm text-muted">
              {text} {at && formatTime(at)}
            </p>
          </div>
          <Icon name="chevron" className="size-4 -rotate-90 text-muted" />
        </li>
      ))}
    </Section>
  );
}
