import { endOf, eventAt } from '../forms/event';
import { type Form, type Option, valueOfOption } from '../forms/form';
import { releasedOptions } from '../forms/released';
import { type Memo, noMemo } from '../lib/memo';
import { jobNames } from './job-names';
import { closingOf, formOfJob, type Job } from './kinds/jobs';

/** The time from which a job is closed, or NaN if it has no closing date. */
export const closingTime = (job: Job) => Date.parse(closingOf(job) ?? '') + 1000;

export const jobsByDate = (jobs: Record<string, Job>) =>
  Object.values(jobs).sort((a, b) => b.posted.localeCompare(a.posted) || a.title.localeCompare(b.title));

function positionsIn(jobs: Job[]): Option[] {
  // A visitor chooses among the open jobs. The desk also names those that have closed.
  const [ofOpen, ofAll] = [jobNames(jobs.filter(({ closed }) => !closed)), jobNames(jobs)];
  return jobs.map((job) => ({
    value: job.slug,
    label: ofOpen.get(job.slug) ?? ofAll.get(job.slug) ?? job.title,
    ...(job.closed && { hidden: true }),
  }));
}

/** Fills a form's `position` from its jobs. Closed jobs and its released options are hidden, but still accepted. */
export function withChoices(form: Form, jobs: Record<string, Job>): Form {
  const positions = positionsIn(jobsByDate(jobs).filter((job) => formOfJob(job) === form.id));
  const fields = form.fields.map((field) => {
    const released = releasedOptions(form.id, field.name).map((option) => ({ ...option, hidden: true }));
    const all = [...(field.name === 'position' ? positions : []), ...(field.options ?? []), ...released];
    const options = all.filter(
      (option) => option === all.find((other) => valueOfOption(other) === valueOfOption(option)),
    );
    return options.length ? { ...field, options } : field;
  });
  return { ...form, fields };
}

const mapValues = <Value>(all: Record<string, Value>, change: (value: Value) => Value) =>
  Object.fromEntries(Object.entries(all).map(([name, value]) => [name, change(value)]));

/** The jobs and forms at a given time: expired jobs are closed, forms offer only the open jobs, and past events are over. */
export function openingsAt(
  now: number,
  documents: { jobs: Record<string, Job>; forms: Record<string, Form> },
  memo: Memo = noMemo,
) {
  const isOver = (job: Job) => closingTime(job) <= now;
  const jobs = memo('open jobs', [documents.jobs, ...Object.values(documents.jobs).map(isOver)], () =>
    mapValues(documents.jobs, (job) => (isOver(job) ? { ...job, closed: true } : job)),
  );
  const haveEnded = Object.values(documents.forms).map(({ event }) => event && endOf(event) <= now);
  const forms = memo('forms with jobs', [documents.forms, jobs, ...haveEnded], () =>
    mapValues(documents.forms, (form) =>
      withChoices(form.event ? { ...form, event: eventAt(now, form.event) } : form, jobs),
    ),
  );
  return { jobs, forms };
}
