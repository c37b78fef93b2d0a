import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from './merge';

const text = (letters) => [...letters].join('\n');

test.each([
  ['distant changes', 'abcde', 'Xbcde', 'abcdeY', 'XbcdeY'],
  ['neighbours that were only reworded', 'abc', 'Xbc', 'aYc', 'XYc'],
  ['the same change, and one more', 'abcde', 'Xbcde', 'XbcdY', 'XbcdY'],
  ['one line changed in two ways', 'abc', 'aXc', 'aYc', undefined],
  ['an addition to what the other removed', 'abcd', 'abcXd', 'ad', undefined],
  ['two additions at one place', 'ab', 'aXb', 'aYb', undefined],
])('%s', (_name, base, mine, theirs, both) => {
  expect(merge(text(base), text(mine), text(theirs))).toBe(both && text(both));
});

test('rows that two people add to a table both stay', () => {
  expect(merge(text('ab'), text('abX'), text('abY'), true)).toBe(text('abYX'));
});

test('changes on either side of an untouched line always combine', () => {
  const lines = (prefix) => fc.uniqueArray(fc.nat(9)).map((numbers) => numbers.map((number) => prefix + number));
  const whole = (top, bottom) => [...top, ...Array.from({ length: 30 }, (_, index) => index), ...bottom].join('\n');
  fc.assert(
    fc.property(lines('t'), lines('t'), lines('b'), lines('b'), (top, newTop, bottom, newBottom) => {
      expect(merge(whole(top, bottom), whole(newTop, bottom), whole(top, newBottom))).toBe(whole(newTop, newBottom));
    }),
    { seed: 1 },
  );
});
