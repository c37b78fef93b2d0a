import { expect, test } from 'vitest';
import { calendarFile } from './calendar';

const start = Date.parse('2027-01-01T04:00:00+05:30');

test('times are in UTC, and text cannot begin a line of its own', () => {
  const file = calendarFile([{ id: 'a@b', title: 'Rao; Sons, a\\b\r\nEND:VEVENT', start, remindMinutesBefore: 60 }], 0);
  const lines = file.split('\r\n');
  expect(lines).toContain('DTSTART:20261231T223000Z');
  expect(lines).toContain('SUMMARY:Rao\\; Sons\\, a\\\\b\\nEND:VEVENT');
  expect(lines).toContain('TRIGGER:-PT60M');
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
});

test('long lines fold at 75 bytes, between characters', () => {
  const description = 'घटना की रिपोर्ट 𝒳 abc'.repeat(20);
  const file = calendarFile([{ id: 'a@b', title: 'Title', start, description }]);
  const lines = Buffer.from(file).toString().split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBe(75);
  expect(lines.join('\r\n').replaceAll('\r\n ', '')).toContain(`DESCRIPTION:${description}\r\n`);
});
