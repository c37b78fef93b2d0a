import { expect, test } from 'vitest';
import { asData } from '../../test/support/data';
import { asText, fixturePage } from '../../test/support/documents';
import { changesBetween } from './difference';

test('a page differs by field, in the labels of the editor, and a moved block is only moved', () => {
  const page = fixturePage('/offer');
  const [hero] = page.blocks;
  const faq = (title) => ({ type: 'faq', title, questions: [{ question: 'Why?', answer: 'Because.' }] });
  const changes = (before, after) =>
    changesBetween('pages/offer.yaml', { ...page, blocks: before }, { ...page, blocks: after });

  expect(changes([hero], [{ ...hero, actions: [{ label: 'Go', href: '/' }] }, faq('New')])).toEqual([
    { place: 'Block 1 (Hero) › Button 1 › Button text', before: 'Onward', after: 'Go' },
    { place: expect.stringMatching(/^Block 2 \(/), after: 'New · Why? · Because.' },
  ]);
  expect(changes([hero, faq('A'), faq('B')], [hero, faq('B'), faq('A')])).toEqual([
    { place: expect.any(String), moved: true },
  ]);
  expect(changesBetween('pages/offer.yaml', page, asData('pages/offer.yaml', `# A remark\n${asText(page)}`))).toEqual(
    [],
  );
});

test('an article differs by field and by paragraph, and a broken text by line', () => {
  const article = (title, words) =>
    asData('articles/a.md', `---\ntitle: ${title}\n---\n\n## Setting up\n\n${words}\n\nThe end.\n`);
  expect(changesBetween('articles/a.md', article('Old', 'One.'), article('New', 'Two.'))).toEqual([
    { place: 'Title', before: 'Old', after: 'New' },
    { place: 'Under “Setting up”', before: 'One.', after: 'Two.' },
  ]);
  expect(changesBetween('tags.yaml', { tags: ['A'] }, asData('tags.yaml', 'tags:\n  - A\n : [\n'))).toEqual([
    { place: 'Text', after: ' : [' },
  ]);
});
