import { expect, test } from 'vitest';
import { dutyFindings, linkFindings } from './source-findings';

const siteWith = (content) => ({ content, at: () => ({}) });
const pages = { tool: { blocks: [{ type: 'incident-reporting' }] } };

test.each([
  ['2026-12-25', '2027-06-24', 0],
  ['2026-12-25', '2027-06-25', 1],
  ['2026-08-31', '2027-02-27', 0],
  ['2026-08-31', '2027-02-28', 1],
  ['2026-12-25', '2026-12-24T19:00Z', 0],
  ['2062-12-25', '2026-12-26', 1],
])('a review of %s, checked on %s, has %i findings', (reviewed, today, count) => {
  expect(dutyFindings(siteWith({ duties: { reviewed }, pages }), new Date(today))).toHaveLength(count);
});

test('an old review does not matter on a site without the tool', () => {
  expect(dutyFindings(siteWith({ duties: { reviewed: '2020-01-01' }, pages: {} }), new Date('2027-01-01'))).toEqual([]);
});

test('unopened links are counted until the list is empty', () => {
  const warn = (...links) => linkFindings(siteWith({ unopenedLinks: { links } }));
  expect(warn('https://a.test', 'https://b.test')).toMatchObject([
    { blocks: false, title: expect.stringMatching(/2 cited/) },
  ]);
  expect(warn()).toEqual([]);
});
