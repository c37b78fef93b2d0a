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
  pause: Omit<Pause, 'destination'> | null;
}

/** Each configured destination, the mail to visitors, and any other destination that leads are still waiting for. */
export async function destinationStates(db: Db, destinations: Destination[]): Promise<DestinationState[]> {
  const pauses = await readPauses(db);
  const mailsVisitors = destinations.some(({ visitorMailsPerHour }) => visitorMailsPerHour);
  const states: DestinationState[] = [];

  for (const [name, label] of Object.entries(destinationLabels())) {
    const configured = isVisitorMail(name) ? mailsVisitors : destinations.some((each) => each.name === name);
    const backlog = await backlogOf(db, name);
    if (!configured && backlog.pending === 0) continue;
    const paused = configured ? pauses.find(({ destination }) => destination === name) : undefined;
    const pause = paused ? { cause: paused.cause, since: paused.since, until: paused.until } : null;
    const working = pause ? 'paused' : isFailing(name, backlog) ? 'failing' : 'ok';
    states.push({ name, label, status: configured ? working : 'not-configured', pause, ...backlog });
  }
  return states;
}

/** From the first failure until something arrives. A visitor's mistyped address says nothing about the mail server. */
const isFailing = (name: string, { retrying, lastError, lastDeliveredAt }: Backlog) =>
  retrying > 0 || (!isVisitorMail(name) && lastError !== null && lastError.at > (lastDeliveredAt ?? ''));
