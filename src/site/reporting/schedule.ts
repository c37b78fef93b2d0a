import type { Duty } from '../../content/kinds/duties';
import { hour, midnightInIndia } from './times';

export const moments = ['occurred', 'detected', 'noticed', 'provider-detected'] as const;
export type Moment = (typeof moments)[number];

export interface Incident {
  organisations: string[];
  circumstances: string[];
  /** Whether this kind of incident is in Annexure I of CERT-In's directions. */
  listed: boolean;
  times: Partial<Record<Moment, number>>;
}

/** `earlier` means that the duty is in force today, but was not when the incident was discovered. */
export type DutyStatus = 'binding' | 'unconfirmed' | 'future' | 'earlier';

export interface Entry {
  duty: Duty;
  status: DutyStatus;
  start?: number;
  /** The deadline. It is set only for a binding duty with a time limit whose start time was entered. */
  due?: number;
  /** The start times that the visitor has not entered. Any of them could make the deadline earlier. */
  missing: Moment[];
}

const sortedTimes = (times: (number | undefined)[]) => times.filter((time) => time !== undefined).sort((a, b) => a - b);

const applies = ({ organisations, except, incidents, circumstance }: Duty, incident: Incident) =>
  (!organisations || organisations.some((id) => incident.organisations.includes(id))) &&
  !except?.some((id) => incident.organisations.includes(id)) &&
  (!incidents || (incidents === 'listed') === incident.listed) &&
  (!circumstance || incident.circumstances.includes(circumstance));

/** The times that can start a duty's clock. The earliest one counts. */
function startsOf({ from }: Duty): Moment[] {
  if (from === 'detected-or-noticed') return ['detected', 'noticed'];
  return from ? [from] : [];
}

function statusOf({ grade, inForce }: Duty, discoveredAt: number, now: number): DutyStatus {
  if (inForce && discoveredAt < midnightInIndia(inForce)) return now < midnightInIndia(inForce) ? 'future' : 'earlier';
  return grade === 'unconfirmed' ? 'unconfirmed' : 'binding';
}

/** The start times that are still missing for these entries, in the order of the questions. */
export const missingFrom = (entries: Entry[]) =>
  moments.filter((name) => entries.some(({ missing }) => missing.includes(name)));

/** The duties that apply to an incident, the most urgent first. */
export function schedule(duties: Duty[], incident: Incident, now: number): Entry[] {
  const { detected, noticed } = incident.times;
  // An old intrusion that is found today falls under today's rules.
  const discoveredAt = sortedTimes([detected, noticed]).at(-1) ?? now;
  const entries = duties
    .filter((duty) => applies(duty, incident))
    .map((duty): Entry => {
      const status = statusOf(duty, discoveredAt, now);
      if (status !== 'binding') return { duty, status, missing: [] };
      // Never substitute another time for a missing start, because a later time would give a deadline that is too late.
      const [start] = sortedTimes(startsOf(duty).map((name) => incident.times[name]));
      const missing = startsOf(duty).filter((name) => duty.hours && incident.times[name] === undefined);
      return { duty, status, start, missing, due: start && duty.hours && start + duty.hours * hour };
    });

  // For sorting only, a duty with no start time counts from when the incident was first known.
  const firstKnownAt = sortedTimes([detected, noticed])[0] ?? now;
  const sortKey = ({ duty, due }: Entry) => (duty.withoutDelay ? 0 : (due ?? firstKnownAt + (duty.hours ?? 0) * hour));
  return entries.sort((a, b) => sortKey(a) - sortKey(b));
}
