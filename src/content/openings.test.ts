import { expect, test } from 'vitest';
import { shared } from '../../test/support/shared-documents';
import { checkSubmission } from '../forms/rules';
import { choiceLabel, siteLabels } from '../leads/labels';
import { openingsAt } from './openings';

const job = { title: 'Analyst', city: 'Pune', posted: '2030-01-01', closes: '2030-01-31' };
const career = { ...shared.forms.career, fields: [{ name: 'position' }] };

function formAt(time, ...jobs) {
  const written = { jobs: Object.fromEntries(jobs.map((job) => [job.slug, job])), forms: { career } };
  return openingsAt(Date.parse(time), written).forms.career;
}
const offered = (form) => form.fields[0].options.flatMap(({ hidden, label }) => (hidden ? [] : label));

test('a job is offered to the end of its last day in India', () => {
  expect(offered(formAt('2030-01-31T18:29:59.999Z', { ...job, slug: 'a' }))).toEqual(['Analyst']);
  expect(offered(formAt('2030-01-31T18:30:00Z', { ...job, slug: 'a' }))).toEqual([]);
});

test('two jobs with one title are told apart by their city', () => {
  const form = formAt('2030-01-02', { ...job, slug: 'a' }, { ...job, slug: 'b', city: 'Kochi' });
  expect(offered(form)).toEqual(['Analyst, Pune', 'Analyst, Kochi']);
});

test('two jobs with one title in one city are told apart by their type, or else their date', () => {
  const twins = [
    { employment: 'internship' },
    { employment: 'contract' },
    { employment: 'contract', posted: '2029-12-01' },
  ];
  const form = formAt('2030-01-02', ...twins.map((twin, at) => ({ ...job, slug: `job-${at}`, ...twin })));
  expect(offered(form)).toEqual([
    'Analyst, internship',
    'Analyst, contract, posted 1 Jan 2030',
    'Analyst, contract, posted 1 Dec 2029',
  ]);
});

test('an application names its job apart from a later one with the same title', () => {
  const first = { ...job, slug: 'a' };
  const now = formAt('2030-03-02', first, { ...job, slug: 'b', posted: '2030-03-01', closes: undefined });
  expect(offered(now)).toEqual(['Analyst']);
  const lead = { form: 'career', shown: formAt('2030-01-02', first), fields: { position: 'a' } };
  const labels = siteLabels({ ...shared, forms: { career: now } });
  expect(choiceLabel(labels, lead, 'position')).toBe('Analyst, posted 1 Jan 2030');
});

test.for(['ai-engineer', 'security-researcher', 'full-stack-developer', 'Product Manager', 'other'])(
  'the career form accepts %s with no job at all',
  (position) => expect(checkSubmission(formAt('2030-01-02'), shared.words.en.forms, { position }).errors).toEqual({}),
);
