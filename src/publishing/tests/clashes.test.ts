import { expect, test } from 'vitest';
import { withoutClashes } from '../clashes';

test.each([
  ['/about', true],
  ['/contact', false],
  ['https://other.test/about', false],
])('with a redirect from /About/ to %s, whether the shipped page stays is %s', (to, stays) => {
  const shipped = { 'pages/about.yaml': { path: '/about' } };
  const sources = { ...shipped, 'redirects.csv': { rows: [{ from: '/About/', to }] } };
  expect('pages/about.yaml' in withoutClashes(sources, shipped)).toBe(stays);
});
