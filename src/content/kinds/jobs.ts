import type { z } from 'zod';
import { indiaOffset } from '../../lib/time-zones';
import type { Data } from '../data';
import { choice, date, flag, formId, group, line, list, paragraph } from '../fields';
import { type ReadContext, yamlFolder } from '../kind';
import { sample } from '../parts';
import { runningText } from '../rich-text/field';
import { validate } from '../validate';

const section = group('Section', {
  title: line('Heading'),
  text: runningText('Text').optional(),
  points: list('List', runningText('Item'), { max: 20 }).optional(),
}).refine(({ text, points }) => text || points, 'needs a text or a list');

const schema = group('Job', {
  title: line('Job title', { max: 100, help: 'It is also the choice in the application form.' }),
  summary: paragraph('Summary', { max: 300, help: 'For the careers list and search results.' }),
  city: line('City', { max: 80 }),
  region: line('State', { max: 80 }).optional(),
  country: line('Country code', { help: 'Two capitals. IN, unless set.', untranslated: true })
    .regex(/^[A-Z]{2}$/, 'must be two capitals, such as IN')
    .optional(),
  remote: flag('Fully remote', 'From anywhere in that country.'),
  employment: choice('Type', {
    'full-time': 'Full time',
    'part-time': 'Part time',
    contract: 'Contract',
    internship: 'Internship',
  }),
  posted: date('Posted on'),
  closes: date('Last day to apply', 'It closes at the end of that day in India. Without one it stays open.').optional(),
  closed: flag('Closed now', 'Its page stays, and says so.'),
  sections: list('Description', section, { max: 10 }),
  form: formId('Application form', 'The career form, unless set.').optional(),
  sample,
}).refine(({ posted, closes }) => !closes || closes >= posted, {
  path: ['closes'],
  message: 'is before the day of posting',
});

export type Job = z.output<typeof schema> & { slug: string };

export const careersPath = '/careers';
export const jobPath = (slug: string) => `${careersPath}/${slug}`;
export const formOfJob = ({ form = 'career' }: Job) => form;

/** The last second at which a job takes applications, if it has a closing date. */
export const closingOf = ({ closes }: Job) => closes && `${closes}T23:59:59${indiaOffset}`;

export const jobs = {
  ...yamlFolder('Jobs', 'jobs', schema),
  read(data: Data, context: ReadContext): Job | undefined {
    const job = validate(data, schema, context);
    return job && { slug: context.name, ...job };
  },
};
