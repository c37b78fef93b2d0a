import { expect, test } from 'vitest';
import { workingTimeAgo } from './working-hours';

const office = { days: [1, 2, 3, 4, 5], from: '09:00', to: '18:00' };

// 4 January 2027 is a Monday.
test.each([
  ['within a day', office, '2027-01-04T15:00+05:30', '2027-01-04T14:00+05:30'],
  ['over a weekend', office, '2027-01-04T09:30+05:30', '2027-01-01T17:30+05:30'],
  ['an hour after opening', office, '2027-01-04T10:00+05:30', '2027-01-04T09:00+05:30'],
  ['at night', office, '2027-01-05T03:00+05:30', '2027-01-04T17:00+05:30'],
  ['on a night shift', { days: [1], from: '22:00', to: '06:00' }, '2027-01-05T00:30+05:30', '2027-01-04T23:30+05:30'],
  ['round the clock', { days: [0, 1], from: '00:00', to: '00:00' }, '2027-01-04T00:10+05:30', '2027-01-03T23:10+05:30'],
  [
    'with half an hour a week',
    { days: [1], from: '09:00', to: '09:30' },
    '2027-01-05T12:00+05:30',
    '2026-12-28T09:00+05:30',
  ],
])('a working hour is counted back %s', (_name, hours, now, began) => {
  expect(workingTimeAgo(3_600_000, Date.parse(now), hours, 'Asia/Kolkata')).toBe(Date.parse(began));
});

test('working hours follow the clock on the wall when daylight saving begins', () => {
  const began = workingTimeAgo(3_600_000, Date.parse('2027-03-29T09:30+01:00'), office, 'Europe/London');
  expect(began).toBe(Date.parse('2027-03-26T17:30Z'));
});
