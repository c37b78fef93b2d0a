import { expect, test } from 'vitest';
import { likeliestAmong } from './likeliest';

const likeliest = likeliestAmong(['/', '/hi/contact', '/contact', '/blogs', '/blogs/printer-logs', '/media/team.jpg']);

test.each([
  ['/contact-us.php', '/contact'],
  ['/hi/contact-us', '/hi/contact'],
  ['/2020/01/printer-logs', '/blogs/printer-logs'],
  ['/blogs/pritner-logs', '/blogs/printer-logs'],
  ['/blogs/something-else', '/blogs'],
  ['/uploads/team-300x200.png', '/media/team.jpg'],
  ['/team', undefined],
  ['/?p=12', undefined],
])('for %s the likeliest is %s', (address, expected) => {
  expect(likeliest(address)).toBe(expected);
});
