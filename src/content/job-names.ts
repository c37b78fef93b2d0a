import { groupBy } from '../lib/group-by';

/** A draft may lack any of these. */
type Facts = { slug: string; title: string } & Partial<Record<'city' | 'employment' | 'posted' | 'remote', unknown>>;

const postedOn = (day: string) => new Date(day).toLocaleDateString('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });

const differences: ((job: Facts) => unknown)[] = [
  ({ remote, city }) => (remote ? 'remote' : city),
  ({ employment }) => employment,
  ({ posted }) => Date.parse(`${posted}`) && `posted ${postedOn(`${posted}`)}`,
  ({ slug }) => slug,
];

/** Each job's title by its slug, with as much of its place, type and date as tells it from others of that title. */
export function jobNames(jobs: Facts[]): Map<string, string> {
  const names = new Map(jobs.map(({ slug, title }) => [slug, title]));
  for (const factOf of differences)
    for (const [name, alike] of groupBy(jobs, ({ slug }) => names.get(slug)?.toLowerCase()))
      if (name && new Set(alike.map(factOf)).size > 1)
        for (const job of alike) names.set(job.slug, [names.get(job.slug), factOf(job)].filter(Boolean).join(', '));
  return names;
}
