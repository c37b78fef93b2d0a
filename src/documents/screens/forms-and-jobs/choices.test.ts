import { expect, test } from 'vitest';
import { choicesFor, replacedBy } from './choices';

const other = { label: 'Other', value: 'other' };

test.each([
  [other, 'Internship', undefined],
  [other, 'Others', 'other'],
  [{ label: 'Goverment' }, 'Government', 'Goverment'],
  [{ label: 'Retial' }, 'retail', 'Retial'],
  [{ label: '1 to 10', value: 'small' }, '1 to 50', undefined],
  [{ label: 'Male' }, 'Female', undefined],
  [{ label: 'XDR' }, 'MDR', undefined],
])('%j retyped as %s has the value %s', (option, label, value) => {
  expect(choicesFor([label], [option], true)).toEqual([{ label, value }]);
});

test('a choice that is moved keeps its value, and a similar one beside it does not take it', () => {
  expect(choicesFor(['Others', 'Other'], [other], true)).toEqual([{ label: 'Others' }, other]);
});

test('a form that was never published does not keep a misspelling', () => {
  expect(choicesFor(['Government'], [{ label: 'Goverment' }], false)).toEqual([{ label: 'Government' }]);
});

test('a new line is known to replace the one that went', () => {
  const now = [{ label: 'Sales' }, { label: 'Something else' }];
  expect([0, 1].map((at) => replacedBy(at, now, [other, { label: 'Sales' }]))).toEqual([undefined, other]);
});
