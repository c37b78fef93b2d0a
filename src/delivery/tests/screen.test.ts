import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { descriptors } from '../destinations';

const folder = new URL('../screens/', import.meta.url);

test.for(readdirSync(folder))('%s names no destination, so that a new one needs no change there', (file) => {
  const names = descriptors.flatMap(({ name, label, variables }) => [name, label, ...Object.keys(variables.shape)]);
  expect(readFileSync(new URL(file, folder), 'utf8')).not.toMatch(RegExp(`\\b(${names.join('|')})\\b`, 'i'));
});

test.for(descriptors)('what the screen says of $label names no setting', ({ summary, formsHint, mapping, methods }) => {
  const words = methods.map(({ label, steps, fields }) => [
    label,
    steps,
    fields.map((each) => [each.label, each.hint]),
  ]);
  expect(JSON.stringify([summary, formsHint, mapping?.hint, words])).not.toMatch(/\b[A-Z]+_[A-Z_]+\b/);
});
