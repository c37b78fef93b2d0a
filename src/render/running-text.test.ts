import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { anyRichText, link, node, paragraph, text } from '../../test/support/rich-text';
import { pageSchema } from '../content/kinds/pages';
import { normaliseRichText } from '../content/rich-text/normalise';
import { mapWords, withLooseEntries, wordsOfFields } from '../content/rich-text/translate';
import { validate } from '../content/validate';
import { blocks } from '../site/blocks';
import { RichText } from '../site/ui/rich-text';
import { readDocumentFile, readDraft, writeDocumentFile } from './document-files';
import { mediaIn, valuesOf } from './references';

const file = 'pages/a.yaml';
const schema = pageSchema(blocks.schema);
const pageOf = (block) => ({ path: '/a', title: 'A', description: 'B', blocks: [{ title: 'C', ...block }] });
const hero = (text) => pageOf({ type: 'hero', text });
const prose = (paragraphs) => pageOf({ type: 'prose', paragraphs });

const fileOf = (lines, type = 'hero') =>
  `path: /a\ntitle: A\ndescription: B\nblocks:\n  - type: ${type}\n    title: C\n    ${lines}\n`;
const read = (typed, options?) => readDraft(file, fileOf(`text: ${typed}`), options).blocks[0].text;
const html = (value) =>
  renderToStaticMarkup(createElement(RichText, { text: value })).replace(' class="formatted"', '');

function checked(data) {
  const faults = [];
  const report = (message, { field }) => faults.push(`${field.slice(0, 3).join('.')}: ${message}`);
  return { page: validate(data, schema, { placeholders: { name: 'Acme', slug: 'acme' }, report }), faults };
}

test.each([
  ['**Bold** start', '<p><strong>Bold</strong> start</p>'],
  ['**Bold**', '<p><strong>Bold</strong></p>'],
  ['[Read](/x) more', '<p><a href="/x">Read</a> more</p>'],
  ['[Read, then sign](/why-{slug})', '<p><a href="/why-acme">Read, then sign</a></p>'],
  ['*{name}* is {{name}}, <b> & a_b_ 5 * 3', '<p><em>Acme</em> is {name}, &lt;b&gt; &amp; a_b_ 5 * 3</p>'],
  [
    '|\n      Two:\n      - one\n      - **two**',
    '<div><p>Two:</p><ul><li>one</li><li><strong>two</strong></li></ul></div>',
  ],
  ['\\*\\*Stars\\*\\*', '<p>**Stars**</p>'],
])('text: %s', (typed, shown) => expect(html(checked(hero(read(typed))).page.blocks[0].text)).toBe(shown));

test.each([
  '5 * 3 * 2',
  '2*3*4 or a*b*c',
  '[Draft]',
  '[1] (see below)',
  'C:\\Users\\*',
  'C:\\Users\\*\\Downloads\\*.exe',
  'a_b_c and __init__',
  '*.exe and *.dll',
  '<b>x</b> `y`',
  '1. Scope',
  '2025',
])('%s has no formatting, and stays a string', (typed) => expect(read(typed)).toBe(typed));

test('text that an earlier release stored stays literal, and is escaped in a file', () => {
  const stored = read('"**Stars** [and](/brackets)"', { tagsAreText: true });
  expect(html(stored)).toBe('<p>**Stars** [and](/brackets)</p>');
  expect(readDraft(file, writeDocumentFile(file, hero(stored)))).toEqual(hero(stored));
});

test('the Text block is written as an article’s body or as a list, and its faults have a line', () => {
  const typesIn = (typed) =>
    readDraft(file, fileOf(`paragraphs: ${typed}`, 'prose')).blocks[0].paragraphs.map(({ type }) => type);
  expect(typesIn('|\n      ## News\n\n      > Said\n\n      | a |\n      | - |\n      | b |')).toEqual([
    'heading',
    'quote',
    'table',
  ]);
  expect(typesIn('\n      - "## News"\n      - 5 * 3\n      - [Read](/x) it')).toEqual([
    'heading',
    'paragraph',
    'paragraph',
  ]);
  expect(readDocumentFile(file, fileOf('paragraphs: A <blink>tag</blink>', 'prose'))).toMatchObject([{ line: 7 }]);
});

test('whatever a field holds is written and read back the same', () => {
  const signs = [
    '*',
    '**',
    '_',
    '\\',
    '[',
    ']',
    '(/x)',
    '](/y)',
    '- ',
    '1. ',
    '\n',
    ' ',
    '## ',
    '> ',
    '{name}',
    '{{x}}',
  ];
  const literal = fc
    .array(fc.constantFrom(...signs, 'a', 'हि', 'C:\\', '.exe', '<b>', '|', '`', '!'), { minLength: 1, maxLength: 12 })
    .map((parts) => `${parts.join('').trim()}.`);
  const run = fc
    .tuple(literal, fc.subarray([link('/a (b)'), 'bold', 'italic']))
    .map(([words, marks]) => text(words, ...marks));
  const line = fc.array(run, { minLength: 1, maxLength: 3 }).map((runs) => paragraph(...runs));
  const list = line.map((first) => node('numberedList', [node('item', [first])]));
  const tree = fc.array(fc.oneof(line, list), { minLength: 1, maxLength: 3 }).map(normaliseRichText);
  const page = fc.oneof(
    literal.map(hero),
    tree.map(hero),
    fc.array(literal, { minLength: 1, maxLength: 3 }).map(prose),
    anyRichText.map(normaliseRichText).map(prose),
  );
  const holds = (data) => void expect(readDraft(file, writeDocumentFile(file, data))).toEqual(data);
  fc.assert(fc.property(page, holds), { seed: 27, numRuns: 400 });
});

test('ordinary formatting is written as Markdown', () => {
  const typed = 'See **{name}**, *soon*, and [the **tour**](/tour).';
  expect(writeDocumentFile(file, hero(read(typed)))).toContain(`text: ${typed}\n`);
});

test.each([
  [read('[Run](javascript:alert(1))'), 'the link "javascript:alert(1)" must begin with /'],
  [read('[Run](//elsewhere.example)'), 'must begin with /'],
  [read('**{nmae}**'), '{nmae} is not a placeholder'],
  [read(`**${'a'.repeat(5001)}**`), 'is longer than 5000 characters'],
  [[node('heading', ['A'])], 'takes only bold, italic, links and lists'],
  [[{ type: 'script' }], 'must be text'],
  [[paragraph()], 'is empty'],
])('a fault names its field: %#', (value, message) => {
  expect(checked(hero(value)).faults).toEqual([expect.stringMatching(/^blocks\.0\.text: /)]);
  expect(checked(hero(value)).faults[0]).toContain(message);
});

test('links and pictures are references', () => {
  const data = prose([paragraph(text('a', link('/media/a.pdf'))), node('picture', [], { src: '/media/b.png' })]);
  expect(valuesOf(file, data, 'link')).toEqual(['/media/a.pdf']);
  expect(mediaIn(file, data)).toEqual(['media/a.pdf', 'media/b.png']);
});

function translated(english, entries) {
  const known = new Map(withLooseEntries(entries).map(({ original, text }) => [original, text]));
  const translate = (words, { control }) => (control === 'link' ? `/hi${words}` : (known.get(words) ?? words));
  return html(mapWords(schema, hero(english), translate).blocks[0].text);
}

test('a translation keeps its formatting, and outlasts a move or a change of formatting', () => {
  const original = 'Read [terms](/terms) and **[prices](/prices)**';
  expect(wordsOfFields(schema, hero(read(original))).map(({ text }) => text)).toContain(
    'Read [terms](/terms) and [**prices**](/prices)',
  );
  const entries = [{ original, text: '[दाम](/prices) और [शर्तें](/terms) **पढ़ें** [x](javascript:x)' }];
  expect(translated(read('*Read* [terms](/legal) and [prices](/prices)'), entries)).toBe(
    '<p><a href="/hi/prices">दाम</a> और <a href="/hi/legal">शर्तें</a> <strong>पढ़ें</strong> x</p>',
  );
  expect(translated('Read terms and prices', entries)).toBe('<p>दाम और शर्तें पढ़ें x</p>');
  expect(translated(read('Read **it**'), [{ original: 'Read it', text: '*पढ़ें*' }])).toBe('<p>*पढ़ें*</p>');
  expect(translated(read('|\n      **A**\n      B'), [{ original: 'A\nB', text: 'क\nख' }])).toBe(
    '<div><p>क</p><p>ख</p></div>',
  );
});
