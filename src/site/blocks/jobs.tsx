import type { z } from 'zod';
import { group } from '../../content/fields';
import { type Job, jobPath } from '../../content/kinds/jobs';
import { jobsByDate } from '../../content/openings';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { useJobFacts } from '../jobs/facts';
import { Subheading, WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { SampleNote } from '../ui/sample-note';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Open jobs', {
  ...headingFields,
  none: runningText('Text while no job is open'),
  ...sectionFields,
});

function Opening({ job }: { job: Job }) {
  const { place, type, closes } = useJobFacts(job);
  const words = useSite().words.jobs;
  return (
    <li className="relative grid items-baseline gap-x-10 gap-y-2 border-t border-line py-6 md:grid-cols-[1fr_1.6fr_13rem]">
      <Subheading className="text-h4">
        <a href={jobPath(job.slug)} className="link after:absolute after:inset-0">
          {job.title}
        </a>
      </Subheading>
      <p className="text-base text-muted">{job.summary}</p>
      <p className="text-sm font-medium md:text-right">
        {`${place} · ${type}`}
        {closes && <span className="block font-normal text-muted">{`${words.closes} ${closes}`}</span>}
      </p>
    </li>
  );
}

function Jobs(props: z.output<typeof schema>) {
  const { jobs, words } = useSite();
  const open = jobsByDate(jobs).filter(({ closed }) => !closed);
  return (
    <Section of={props}>
      <WideHeading {...props} />
      {open.length ? (
        <ul className="mt-10 border-b border-line lg:mt-14">
          {open.map((job) => (
            <Opening key={job.slug} job={job} />
          ))}
        </ul>
      ) : (
        <RichText text={props.none} className="mt-10 border-t border-line pt-6" />
      )}
      {open.some(({ sample }) => sample) && <SampleNote className="mt-4">{words.jobs.sample}</SampleNote>}
    </Section>
  );
}

export const jobs = defineBlock({
  type: 'jobs',
  label: 'Open jobs',
  help: 'Every open job, newest first, each linked to its own page.',
  schema,
  Component: Jobs,
  sample: { title: 'Open roles', none: 'No role is open just now.' },
});
