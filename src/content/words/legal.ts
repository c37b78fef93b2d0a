import { group, line } from '../fields';

export const legalWords = group('Legal pages', {
  updated: line('Before the date'),
  unreviewed: line('Until a lawyer has read them'),
  summary: line('Heading of the summary'),
  contents: line('Heading of the contents'),
});
