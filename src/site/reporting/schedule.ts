import type { Duty } from '../../content/kinds/duties';
import { hour, midnightInIndia } from './times';

export const moments = ['occurred', 'detected', 'noticed', 'provider-detected'] as const;
export type Moment = (typeof moments)[number];

export interface Incident {
  organisations: string[];
  circumstances: string[];
  /** Whether its kind is in Annexure I of CERT-In's directions. */
  listed: boolean;
  times: Partial<Record<Moment, number>>;
}

/** `earlier`: in force today, but not when the incident happened. */
export type Standing = 'binding' | 'unconfirmed' | 'future' | 'earlier';

export interface Entry {
  duty: Duty;
  standing: Standing;
  start?: number;
  /** Only for a binding duty with hours, whose start was entered. */
  due?: number;
}

const known = (times: (number | undefined)[]) => times.filter((time) => time !== undefined).sort((a, b) => a - b);

const applies = ({ organisations, incidents, circumstance }: Duty, incident: Incident) =>
  (!organisations || organisations.some((id) => incident.organisations.includes(id))) &&
  (!incidents || (incidents === 'listed') === incident.listed) &&
  (!circumstance || incident.circumstances.includes(circumstance));

/**
 * When a duty's clock starts. A missing time is not replaced by another, since a later one would give a late deadline.
 */
const startOf = ({ from }: Duty, { times }: Incident) =>
  from === 'detected-or-noticed' ? known([times.detected, times.noticed])[0] : from && times[from];

function standingOf({ grade, inForce }: Duty, learned: number, now: number): Standing {
  if (inForce && learned < midnightInIndia(inForce)) return now < midnightInIndia(inForce) ? 'future' : 'earlier';
  return grade === 'unconfirmed' ? 'unconfirmed' : 'binding';
}

/** The duties that fit an incident, the most pressing first. */
export function schedule(duties: Duty[], incident: Incident, now: number): Entry[] {
  const { detected, noticed } = incident.times;
  // An old intrusion that is found today falls under today's rules.
  const learned = known([detected, noticed]).at(-1) ?? now;
  const entries = duties
    .filter((duty) => applies(duty, incident))
    .map((duty): Entry => {
      const standing = standingOf(duty, learned, now);
      if (standing !== 'binding') return { duty, standing };
      const start = startOf(duty, incident);
      return { duty, standing, start, due: start && duty.hours && start + duty.hours * hour };
    });

  // A duty whose start is missing is placed as if it ran from the first moment that anyone knew.
  const guess = known([detected, noticed])[0] ?? now;
  const place = ({ duty, due }: Entry) => (duty.withoutDelay ? 0 : (due ?? guess + (duty.hours ?? 0) * hour));
  return entries.sort((a, b) => place(a) - place(b));
}
