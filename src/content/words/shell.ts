import { group, line } from '../fields';

export const shellWords = group('On every page', {
  skip: line('Skip link'),
  mainMenu: line('Name of the main menu'),
  openMenu: line('Button that opens the menu on a phone'),
  closeMenu: line('Button that closes it'),
  more: line('Menu of a language’s other pages', { max: 20 }).default('More pages'),
  announcement: line('Name of the announcement bar').default('Announcement'),
  dismiss: line('Button that dismisses it').default('Dismiss announcement'),
  underAttack: line('Emergency link', { max: 40 }).default('Under attack?'),
  newTab: line('Read out after a link to a new tab'),
  sampleBadge: line('On a certificate with no number'),
  copyright: line('Copyright line', { slots: ['year'] }),
  sample: line('Before a note on a sample'),
  byModel: line('On a page that a language model translated'),
  illustration: line('Under a drawing'),
});
