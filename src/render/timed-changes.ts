import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { closingTime } from '../content/openings';

/** Something that changes the site with nobody there. */
interface TimedChange {
  time: number;
  event: string;
}

/** The articles that will appear and the jobs that will close, soonest first. */
export function changesAfter(now: number, { articles, jobs }: Content): TimedChange[] {
  const changes = [
    ...Object.values(articles)
      .filter(({ draft }) => !draft)
      .map(({ file, publishAt = '' }) => ({ time: Date.parse(publishAt), event: `${file} appears` })),
    ...Object.values(jobs).map((job) => ({ time: closingTime(job), event: `jobs/${job.slug}.yaml closes` })),
  ];
  return changes.filter(({ time }) => time > now).sort((a, b) => a.time - b.time);
}

/**
 * The faults that time will bring, which would stop that change and every publish after it.
 * Each look renders the site, so it looks at the end, and searches for the cause only if that has a fault.
 */
export function laterFaults(changes: TimedChange[], faultsAt: (time: number) => Fault[]): Fault[] {
  const times = [...new Set(changes.map(({ time }) => time))];
  const faultsAfter = (index: number) => faultsAt(times[index] ?? 0);
  let [sound, faulty] = [-1, times.length - 1];
  let faults = times.length ? faultsAfter(faulty) : [];
  while (faults.length && faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    const found = faultsAfter(middle);
    if (found.length) [faulty, faults] = [middle, found];
    else sound = middle;
  }
  const cause = changes.flatMap(({ time, event }) => (time === times[faulty] ? event : [])).join(' and ');
  return faults.map((fault) => ({ ...fault, message: `once ${cause}: ${fault.message}` }));
}
