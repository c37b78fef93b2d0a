import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kolamPath } from './kolam-path';

const side = fc.integer({ min: 1, max: 9 });
const options = fc.record({ seed: fc.string(), columns: side, rows: side, shape: fc.constantFrom('block', 'diamond') });

/** Returns the corner points of a path. A point where two loops cross is listed twice. */
function tipsOf(line) {
  const tips = [];
  let [x, y] = [0, 0];
  for (const [, command, text] of line.matchAll(/([Mmla])([^Mmla]+)/g)) {
    const numbers = text.match(/-?[\d.]+/g).map(Number);
    if (command === 'M') [x, y] = [0, 0];
    if (command === 'l') {
      [x, y] = [x + numbers[0], y + numbers[1]];
      tips.push([x, y]);
    }
    [x, y] = [x + numbers.at(-2), y + numbers.at(-1)];
  }
  return tips;
}

test('lines cross only in pairs, and the drawing mirrors in both axes', () => {
  const property = fc.property(options, (input) => {
    const { line, width, height } = kolamPath(input);
    const tips = tipsOf(line);
    const sorted = (points) => points.map(String).sort();
    expect(new Set(sorted(tips)).size * 2).toBe(tips.length);
    expect(sorted(tips.map(([x, y]) => [width - x, y]))).toEqual(sorted(tips));
    expect(sorted(tips.map(([x, y]) => [x, height - y]))).toEqual(sorted(tips));
  });
  fc.assert(property, { seed: 1 });
});

test('the seed decides the drawing', () => {
  const draw = (seed) => kolamPath({ seed, columns: 9, rows: 5 }).line;
  expect(draw('one')).toBe(draw('one'));
  expect(draw('one')).not.toBe(draw('two'));
});
