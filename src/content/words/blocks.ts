import { group, line } from '../fields';

export const blockWords = group('In blocks', {
  yes: line('A tick in a comparison'),
  no: line('A cross in a comparison'),
  limited: line('Between the two'),
  and: line('Read out between two sides of a gap'),
  measured: line('Before the note on how a figure was measured'),
  number: line("Before a certificate's number"),
  blank: line('In place of a missing number'),
  blankNote: line('Under certificates with a missing number'),
  play: line("Read out for a video's poster", { slots: ['title'] }).default('Play the video: {title}'),
  playsFrom: line('Under a video', { slots: ['service'] }).default(
    'Pressing Play loads this video from {service}, which may set cookies.',
  ),
  noArticles: line('In a list with no articles').default('Nothing has been published here yet.'),
  listFilter: line("Read out before a list's tags", { slots: ['list'] }).default('{list}: filter by tag'),
  listPages: line("Read out before a list's pages", { slots: ['list'] }).default('{list}: pages'),
  previous: line("Link to a list's page before").default('Previous'),
  next: line("Link to a list's page after").default('Next'),
});
