import { expect, test } from 'vitest';
import { outlineOf } from './outline';

test('in a page’s words, each heading ends before the sentence below it', () => {
  const main = '<h2><span>Who does what</span></h2><p>An operator builds it.</p><h3>Why?</h3><p>For money.</p>';
  expect(outlineOf(`<main>${main}</main><footer><h2>Company</h2></footer>`).text).toBe(
    'Who does what. An operator builds it. Why? For money.',
  );
});
