import { group, line } from '../fields';

export const jobWords = group('Jobs', {
  eyebrow: line('Above the job title'),
  place: line('Label of the place'),
  remote: line('The place of a remote job'),
  type: line('Label of the type'),
  employment: group('Types', {
    'full-time': line('Full time'),
    'part-time': line('Part time'),
    contract: line('Contract'),
    internship: line('Internship'),
  }),
  posted: line('Label of the day of posting'),
  closes: line('Label of the last day'),
  untilFilled: line('Where there is no last day'),
  apply: line('Above the form, and the button that leads to it'),
  closed: line('Heading once it has closed'),
  closedText: line('Under that heading'),
  others: line('Link to the careers page'),
  sample: line('Note on a sample'),
});
