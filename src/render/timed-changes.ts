import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { endOf } from '../content/kinds/announcement';
import { closingTime } from '../content/openings';
import { endOf as endOfEvent } from '../forms/event';

/** A change that happens to the site by itself, at a set time. */
interface TimedChange {
  time: number;
  event: string;
}

/** The articles that will appear, the jobs that will close, and the ends of events and the announcement, soonest first. */
export function changesAfter(
  now: number,
  { articles, jobs, forms, announcement }: Content,
  zone: string,
): TimedChange[] {
  const changes = [
    ...Object.values(articles)
      .filter(({ draft, publishAt }) => publishAt && !draft)
      .map(({ file, publishAt = '' }) => ({ time: Date.parse(publishAt), event: `${file} appears` })),
    ...Object.values(jobs).map((job) => ({ time: closingTime(job), event: `jobs/${job.slug}.yaml closes` })),
    ...Object.values(forms).flatMap(({ id, event }) =>
      event ? { time: endOfEvent(event), event: `the event of forms/${id}.yaml ends` } : [],
    ),
    { time: endOf(announcement, zone), event: 'announcement.yaml ends' },
  ];
  return changes.filter(({ time }) => time > now).sort((a, b) => a.time - b.time);
}

/**
 * Finds faults that a timed change will cause, since they would block that change and every later publish. Each check
 * renders the site, so only the final state is checked, and a binary search finds the cause if it fails.
 */
export async function laterFaults(
  changes: TimedChange[],
  faultsAt: (time: number) => Promise<Fault[]>,
): Promise<Fault[]> {
  const times = [...new Set(changes.map(({ time }) => time))];
  const faultsAfter = (index: number) => faultsAt(times[index] ?? 0);
  let [lastGood, firstBad] = [-1, times.length - 1];
  let faults = times.length ? await faultsAfter(firstBad) : [];
  while (faults.length && firstBad - lastGood > 1) {
    const middle = (lastGood + firstBad) >> 1;
    const found = await faultsAfter(middle);
    if (found.length) [firstBad, faults] = [middle, found];
    else lastGood = middle;
  }
  const cause = changes.flatMap(({ time, event }) => (time === times[firstBad] ? event : [])).join(' and ');
  return faults.map((fault) => ({ ...fault, message: `once ${cause}: ${fault.message}` }));
}
