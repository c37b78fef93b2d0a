import { expect, test } from 'vitest';
import { AmbiguousDate, dateReader } from './dates';

const read = (cell, others = [], order?) => dateReader([cell, ...others], 'Asia/Kolkata', order)(cell);

test.each([
  '2024-03-25 15:30:00',
  '2024-03-25T10:00:00.000Z',
  '2024-03-25T05:00:00-05:00',
  '2024-03-25 10:00:00 +0000 UTC',
  '2024/3/25 15:30',
  '25/03/2024 3:30 PM',
  '3/25/24 3:30pm',
  '25.03.2024, 15:30',
  '25-MAR-24 15:30',
  '25 Mar 2024, 03:30 PM IST',
  'March 25th, 2024 at 3:30 p.m.',
  'Mon, 25 Mar 2024 10:00:00 GMT',
  'Mon Mar 25 2024 15:30:00 GMT+0530 (India Standard Time)',
  '20240325T100000Z',
  '45376.6458333333',
  '1711360800',
  '1711360800000',
])('%s is read', (cell) => expect(read(cell)).toBe('2024-03-25T10:00:00.000Z'));

test.each(['2024-03-25', '20240325', '25 March 2024', '45376'])('%s starts in the company’s time zone', (cell) =>
  expect(read(cell)).toBe('2024-03-24T18:30:00.000Z'),
);

test.each(['soon', '31/02/2024', '0000-00-00 00:00:00', '2024-03-25 25:00', '12', '25 Smarch 2024'])(
  '%s is no date',
  (cell) => expect(read(cell)).toBeUndefined(),
);

test('the order of day and month comes from the person or the other cells, and is never guessed', () => {
  expect(read('03/04/2024 12:00', ['25/04/2024'])).toMatch('2024-04-03');
  expect(read('03/04/2024 12:00', ['04/25/2024'])).toMatch('2024-03-04');
  expect(read('03/04/2024 12:00', [], 'month-first')).toMatch('2024-03-04');
  expect(read('04/04/2024 12:00')).toMatch('2024-04-04');
  expect(() => read('03/04/2024', ['2024-04-25'])).toThrow(AmbiguousDate);
  expect(() => read('03/04/2024', ['25/04/2024', '04/25/2024'])).toThrow(AmbiguousDate);
});
