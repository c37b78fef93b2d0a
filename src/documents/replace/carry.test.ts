import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asData } from '../../../test/support/data';
import { carryInto } from './carry';

function carried(file, before, after, target) {
  let hasClashed = false;
  const { data } = carryInto(file, [{ before, after }], target, () => {
    hasClashed = true;
  });
  return [data, hasClashed];
}

test.for([
  ['an edit beside it', 'Quux runs.', 'Zor runs.', 'Quux runs fast.', 'Zor runs fast.', false],
  [
    'the same word typed since',
    'Quux runs all day.',
    'Zor runs all day.',
    'Quux is new. Quux runs all day.',
    'Quux is new. Zor runs all day.',
    false,
  ],
  [
    'a word that was there already',
    'Quux and Quux.',
    'Zor and Quux.',
    'Yes, Quux and Quux.',
    'Yes, Zor and Quux.',
    false,
  ],
  ['a removed word', 'It is fast.', 'It is very fast.', 'It is fast and safe.', 'It is very fast and safe.', false],
  [
    'half of the name edited',
    'Use Quux Pro now.',
    'Use Zor Max now.',
    'Use Quux Lite now.',
    'Use Quux Lite now.',
    true,
  ],
  ['a rewritten sentence', 'It is fast.', 'It is very fast.', 'We like speed', 'We like speed', true],
])('in a field and in a paragraph: %s', ([, before, after, target, expected, clashes]) => {
  const pageOf = (title) => ({ title });
  expect(carried('pages/x.yaml', ...[before, after, target].map(pageOf))).toEqual([pageOf(expected), clashes]);
  const articleOf = (body) => asData('articles/x.mdx', articleSource(body));
  expect(carried('articles/x.mdx', ...[before, after, target].map(articleOf))).toEqual([articleOf(expected), clashes]);
});

test('blocks are followed when they move, and new ones are left alone', () => {
  const pageOf = (...titles) => ({ blocks: titles.map((title) => ({ type: 'hero', title })) });
  const [before, after] = [pageOf('Quux one', 'Plain', 'Quux two'), pageOf('Zor one', 'Plain', 'Zor two')];
  expect(
    carried('pages/x.yaml', before, after, pageOf('Quux two, edited', 'Quux is new', 'Plain', 'Quux one')),
  ).toEqual([pageOf('Zor two, edited', 'Quux is new', 'Plain', 'Zor one'), false]);
});

test('a paragraph that was removed whole comes back in its place, and later formatting stays', () => {
  const articleOf = (body) => asData('articles/x.mdx', articleSource(body));
  const versions = ['One\n\nTwo words', 'One\n\nZor\n\nZor Two words', 'First\n\nOne\n\nTwo **words**'].map(articleOf);
  expect(carried('articles/x.mdx', ...versions)).toEqual([
    articleOf('First\n\nOne\n\nZor\n\nZor Two **words**'),
    false,
  ]);
});

test('a field that has been formatted since keeps its formatting', () => {
  const pageOf = (text) => ({ blocks: [{ type: 'hero', text }] });
  const tree = (body) => pageOf(asData('articles/x.mdx', articleSource(body)).body);
  const [data] = carried('pages/x.yaml', pageOf('Quux is fast'), pageOf('Zor is fast'), tree('Quux is **fast**'));
  expect(data).toEqual(tree('Zor is **fast**'));
});
