import { expect, test } from 'vitest';
import { readDraft } from '../render/document-files';
import { changesBetween } from './difference';
import { withNewNames } from './moves';
import { placeOf } from './places';

const file = 'pages/a.yaml';
const pageWith = (text) => readDraft(file, `blocks:\n  - type: hero\n    title: A\n    text: ${text}\n`);

test('History shows a change of formatting as signs round the words', () => {
  expect(changesBetween(file, pageWith('Read it now'), pageWith('Read [it](/a) **now**'))).toEqual([
    { place: 'Block 1 (Hero) › Text', before: 'Read it now', after: 'Read [it](/a) **now**' },
  ]);
});

test('a fault inside formatted text is placed at its field', () => {
  expect(placeOf(file, pageWith('Read [it](/a)'), ['blocks', 0, 'text', 0, 1])).toBe('Block 1 (Hero) › Text');
});

test('a link in formatted text follows what has moved', () => {
  const published = { renamed: { 'articles/old.mdx': 'articles/new.mdx' }, sources: {} };
  expect(withNewNames(published, file, pageWith('Read [it](/blogs/old#a)'))).toEqual(
    pageWith('Read [it](/blogs/new#a)'),
  );
});
