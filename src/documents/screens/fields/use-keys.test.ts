import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysFor } from './use-keys';

const [hero, faq, prose] = ['hero', 'faq', 'prose'].map((type) => ({ type, title: type }));
const isNew = expect.stringMatching(/^entry/);

test.each([
  ['moved', [prose, hero, faq], ['c', 'a', 'b']],
  ['added above', [{ type: 'faq' }, hero, faq, prose], [isNew, 'a', 'b', 'c']],
  ['edited while the one above is removed', [{ ...faq, title: 'New' }, prose], ['b', 'c']],
  ['edited and moved', [hero, prose, { ...faq, title: 'New' }], ['a', 'c', 'b']],
])('a block that a colleague has %s keeps its key', (_, items, expected) => {
  expect(keysFor(structuredClone(items), [hero, faq, prose], ['a', 'b', 'c'])).toEqual(expected);
});

const lines = fc.array(fc.constantFrom('', 'a', 'aa'), { minLength: 1 });

test('typing in one line changes no key, even among equal lines', () => {
  fc.assert(
    fc.property(lines, fc.nat(), fc.constantFrom('', 'a', 'b'), (earlier, at, text) => {
      const keys = keysFor(earlier, [], []);
      expect(keysFor(earlier.with(at % earlier.length, text), earlier, keys)).toEqual(keys);
    }),
    { seed: 1 },
  );
});

test('every entry has a key of its own', () => {
  fc.assert(
    fc.property(lines, lines, (earlier, items) => {
      const keys = keysFor(items, earlier, keysFor(earlier, [], []));
      expect([keys.length, new Set(keys).size]).toEqual([items.length, items.length]);
    }),
    { seed: 1 },
  );
});
