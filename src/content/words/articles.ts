import { group, line, list, paragraph } from '../fields';
import { formAction } from '../parts';

export const articleWords = group('Around articles', {
  author: line('Byline where an article names no author'),
  feed: line("The feed's title"),
  back: line('Link to the index'),
  backTo: line('Link from an article off the blog to its list', { slots: ['page'] }).default('Back to {page}'),
  updated: line('Before the date of an update'),
  readTime: line('Read time', { slots: ['minutes'] }),
  sampleData: line('Above an article whose examples use sample data'),
  contents: line('Heading of the contents'),
  faq: line('Heading of the questions'),
  related: line('Heading of the related articles'),
  share: line('Share button'),
  copied: line('Once the link is copied'),
  copyByHand: line('Before a link that could not be copied'),
  table: line('Read out before a table', { slots: ['number'] }),
  code: line('Read out before code', { slots: ['number'] }),
  tones: group("A timeline's key", { threat: line('Threat'), safe: line('Safe') }),
  datasheetBanner: group('Data sheet banner', { title: line('Heading'), text: paragraph('Text'), action: formAction }),
  checklist: group('Checklist', {
    print: line('Print button'),
    ticked: line('After the count of ticks'),
    blanks: list('Lines to fill in on paper', line('Label'), { max: 4 }),
    action: formAction,
  }),
});
