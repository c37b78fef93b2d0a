import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asData } from '../../../test/support/data';
import { fixturePage } from '../../../test/support/documents';
import { writeDocumentFile } from '../../render/document-files';
import { storable } from '../storable';
import { createMatcher } from './matches';

const [page, article] = ['pages/offer.yaml', 'articles/printers.mdx'];
const matcherFor = (text, options = {}) =>
  createMatcher(
    { text, matchCase: false, wholeWord: false, inLinks: false, ...options },
    { name: 'Acme', slug: 'acme' },
  );

function replaced(file, data, text, replacement, options = {}) {
  const { matchesIn, replaceIn } = matcherFor(text, options);
  const ticked = matchesIn(file, data).filter(({ caution }) => !caution);
  return storable(file, replaceIn(file, data, ticked, replacement));
}

const bodyOf = (data) => writeDocumentFile(article, data).split('---\n\n')[1].trim();
const articleOf = (body) => asData(article, articleSource(body));

test.for([
  ['a.b and axb', 'a.b', '$& $1', {}, '$& $1 and axb'],
  ['5* (or {', '* (or {', '\\', {}, '5\\'],
  ['Zor, zor', 'zor', 'x', { matchCase: true }, 'Zor, x'],
  ['Zor, Zorro, Zor’s', 'zor', 'x', { wholeWord: true }, 'x, Zorro, x’s'],
  ['कम, कमी', 'कम', 'अधिक', { wholeWord: true }, 'अधिक, कमी'],
  ['\u095Bोर', 'ज\u093Cोर', 'बल', {}, 'बल'],
  ['We’re\u00A0here', "we're here", 'Hello', {}, 'Hello'],
  ['{name} has a name', 'name', 'title', {}, '{name} has a title'],
  ['{name} XDR', 'Acme', 'Other', {}, '{name} XDR'],
  ['{name} XDR', 'Acme XDR', 'Defend by Acme', {}, 'Defend by {name}'],
  ['{name} XDR', '{name}', 'Our', {}, 'Our XDR'],
  ['Zor', 'Zor', '{name} {unknown}', {}, '{name} {{unknown}}'],
  ['Type {{zor}}', 'zor', 'name', {}, 'Type {{name}}'],
  ['Zor at zor@example.com or https://zor.test/', 'zor', 'X', {}, 'X at zor@example.com or https://zor.test/'],
])('in "%s", "%s" becomes "%s"', ([title, text, replacement, options, expected]) => {
  expect(replaced(page, fixturePage('/offer', title), text, replacement, options).title).toBe(expected);
});

test('every part of an article that is read is changed, and no address, note or code', () => {
  const source = (name) =>
    [
      `## ${name}`,
      `[${name}](/zor "${name}") {/* Zor */} \`Zor\``,
      `| ${name} |\n| - |\n| ${name} |`,
      `![${name}](/media/zor.png "${name}")`,
      `<Note title="${name}">\n\n- ${name}\n\n</Note>`,
      '<Resources slugs="zor" />',
      '```\nZor\n```',
    ].join('\n\n');
  expect(replaced(article, articleOf(source('Zor')), 'zor', 'Quux')).toEqual(articleOf(source('Quux')));
});

test.for([
  ['Zor**blat** runs', 'Zorblat', 'Quux', 'Quux runs'],
  ['**Zorblat** runs', 'Zorblat', 'Quux Pro', '**Quux Pro** runs'],
  ['[Zorblat](/z) agent', 'Zorblat agent', 'Quux agent', '[Quux](/z) agent'],
  ['Try **Zorblat**', 'Try Zorblat', 'Use Zorblat', 'Use **Zorblat**'],
  ['**{name}** XDR', 'Acme XDR', 'Acme Defend', '**{name}** Defend'],
  ['One\n\nZorblat\n\nZorblat two', 'Zorblat', '', 'One\n\ntwo'],
])('%s keeps its formatting', ([body, text, replacement, expected]) => {
  expect(bodyOf(replaced(article, articleOf(body), text, replacement))).toBe(expected);
});

test('a page’s address, anchors and links are not words, and a link is one place however it is formatted', () => {
  const data = {
    ...fixturePage('/zor', 'Title', '/zor'),
    blocks: [{ type: 'hero', anchor: 'zor', actions: [{ href: '/zor' }] }],
  };
  expect(matcherFor('zor').matchesIn(page, data)).toEqual([]);
  const links = matcherFor('zor', { inLinks: true });
  expect(links.matchesIn(page, data)).toMatchObject([{ field: ['blocks', 0, 'actions', 0, 'href'] }]);
  expect(links.matchesIn(article, articleOf('[Zor **bold**](/zor)'))).toHaveLength(1);
});

test('a name and the fields that refer to it share a tick, and other equal texts do not', () => {
  const ids = (file, data) =>
    matcherFor('Zor')
      .matchesIn(file, data)
      .map(({ id }) => id);
  const [lane, signal, title, otherTitle] = ids('scenarios/x.yaml', {
    lanes: ['Zor'],
    signals: [{ lane: 'Zor', title: 'Zor' }, { title: 'Zor' }],
  });
  expect(signal).toBe(lane);
  expect(new Set([lane, title, otherTitle]).size).toBe(3);
  expect(ids('tags.yaml', asData('tags.yaml', { tags: ['Zor'] }))).toEqual(ids(article, { tags: ['Zor'] }));
  expect(ids('vendor.yaml', { leaders: [{ role: 'Head of Zor' }] })).toEqual(
    ids(page, { blocks: [{ type: 'leaders', biographies: [{ role: 'Head of Zor' }] }] }),
  );
});

test('a page’s fields are changed whether they hold plain text, several paragraphs or formatting', () => {
  const pageOf = (name) => ({
    blocks: [
      { type: 'hero', text: articleOf(`[${name}](/zor) and **${name}**`).body },
      { type: 'prose', paragraphs: [`${name} *one*`, `${name} two`] },
    ],
  });
  expect(replaced(page, pageOf('Zor'), 'zor', 'Quux')).toEqual(pageOf('Quux'));
});

test.for([
  ['[Zorblat](/zorblat) agent', 'Zorblat agent', 'Quux agent', '[Quux](/zorblat) agent'],
  ['**Zorblat** से मिलिए', 'Zorblat', 'Quux', '**Quux** से मिलिए'],
  ['Zor**blat** and 2 * 3', 'Zorblat', 'Quux', 'Quux and 2 * 3'],
  ['Zor and [Zor’s story](/about)', 'Zor', 'Q* [2]', 'Q\\* \\[2\\] and [Q\\* \\[2\\]’s story](/about)'],
  ['[Q\\* \\[2\\]’s story](/about)', 'Q* [2]', 'Zor', '[Zor’s story](/about)'],
])('a translation’s Markdown is kept: %s', ([before, text, replacement, after]) => {
  const tableOf = (side) => ({ texts: [{ original: side, text: side }] });
  expect(replaced('translations/hi.yaml', tableOf(before), text, replacement)).toEqual(tableOf(after));
});
