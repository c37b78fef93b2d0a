import { BadValue } from '../../content/fault';
import { careersPath, formOfJob, type Job } from '../../content/kinds/jobs';
import { servesJobs } from '../../forms/form';
import { findById, useSite } from '../context';
import { LeadForm } from '../lead-form/lead-form';
import { ArrowLink } from '../ui/actions';
import { Band } from '../ui/band';
import { FactList } from '../ui/fact-list';
import { Heading } from '../ui/heading';
import { plainText, RichText } from '../ui/rich-text';
import { SampleNote } from '../ui/sample-note';
import { useJobFacts } from './facts';

function Application({ job }: { job: Job }) {
  const { words, forms } = useSite();
  const id = formOfJob(job);
  if (!servesJobs(findById(forms, id, 'form')))
    throw new BadValue(id, `the form "${id}" must be a job application with a position field, to serve a job`);
  return (
    <div id="apply" className="card tone-white p-5 sm:p-8">
      <h2 className="mb-6 text-h3">{words.jobs.apply}</h2>
      <LeadForm form={id} placement="job" preset={{ position: job.slug }} />
    </div>
  );
}

export function JobPage({ job }: { job: Job }) {
  const words = useSite().words.jobs;
  const { place, type, posted, closes = words.untilFilled } = useJobFacts(job);
  const facts = [
    { title: words.place, text: place },
    { title: words.type, text: type },
    { title: words.posted, text: posted },
    ...(job.closed ? [] : [{ title: words.closes, text: closes }]),
  ];
  const others = { label: words.others, href: careersPath };
  return (
    <>
      <Band
        tone="night"
        texture={job.slug}
        spacing="py-12 lg:py-20"
        className="grid items-center gap-x-20 gap-y-8 lg:grid-cols-[1.2fr_1fr]"
      >
        <Heading
          as="h1"
          eyebrow={words.eyebrow}
          title={job.title}
          text={job.summary}
          actions={[job.closed ? others : { label: words.apply, href: '#apply' }]}
        >
          {job.closed && (
            // Keep the `apply` anchor: jobs close automatically, and a link broken by that would fail every publish.
            <p id="apply" className="mt-6 border-l-2 border-threat pl-4">
              <b>{words.closed}</b> {words.closedText}
            </p>
          )}
        </Heading>
        <div>
          <FactList facts={facts} className="card px-5 py-2 sm:px-6" />
          {job.sample && <SampleNote className="mt-3">{words.sample}</SampleNote>}
        </div>
      </Band>
      <Band spacing="py-12 lg:py-20" className="grid items-start gap-x-20 gap-y-12 lg:grid-cols-[1.2fr_1fr]">
        <div className="grid gap-10">
          {job.sections.map(({ title, text, points }) => (
            <section key={title} className="grid gap-4">
              <h2 className="text-h3">{title}</h2>
              <RichText text={text} />
              {points && (
                <ul className="grid list-disc gap-2 pl-5 marker:text-accent">
                  {points.map((point) => (
                    <RichText key={plainText(point)} as="li" text={point} />
                  ))}
                </ul>
              )}
            </section>
          ))}
          <ArrowLink {...others} />
        </div>
        {!job.closed && <Application job={job} />}
      </Band>
    </>
  );
}
