import type { Db } from '../store/schema';
import type { Destination } from './destination';
import { destinationLabels } from './destinations';
import { type Backlog, backlogOf } from './queries/destination-backlog';
import { type Pause, readPauses } from './queries/pauses';
import { isVisitorMail } from './queries/visitor-mail';

export interface DestinationState extends Backlog {
  name: string;
  label: string;
  status: 'ok' | 'failing' | 'paused' | 'not-configured';
  problem?: string;
  pause: Omit<Pause, 'destination'> | null;
}

/** The status of each configured destination, of mail to visitors, and of any other that still has pending leads. */
export async function destinationStates(db: Db, destinations: Destination[]): Promise<DestinationState[]> {
  const pauses = await readPauses(db);
  const states: DestinationState[] = [];

  for (const [name, label] of Object.entries(destinationLabels())) {
    const configured = destinations.find((each) =>
      isVisitorMail(name) ? each.visitorMailsPerHour : each.name === name,
    );
    const problem = configured?.problem;
    const backlog = await backlogOf(db, name);
    if (!configured && backlog.pending === 0) continue;
    const paused = configured ? pauses.find(({ destination }) => destination === name) : undefined;
    const pause = paused ? { cause: paused.cause, since: paused.since, until: paused.until } : null;
    const statusIfConfigured = pause || problem ? 'paused' : isFailing(name, backlog) ? 'failing' : 'ok';
    states.push({
      name,
      label,
      status: configured ? statusIfConfigured : 'not-configured',
      problem,
      pause,
      ...backlog,
    });
  }
  return states;
}

/**
 * A destination is failing from its first error until a send succeeds. Failed mail to a visitor does not count, because
 * a mistyped address says nothing about the mail server.
 */
const isFailing = (name: string, { retrying, lastError, lastDeliveredAt }: Backlog) =>
  retrying > 0 || (!isVisitorMail(name) && lastError !== null && lastError.at > (lastDeliveredAt ?? ''));
