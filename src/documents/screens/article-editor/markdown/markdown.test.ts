import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { articleSource, readSource } from '../../../../../test/support/articles';
import { bodyWriter } from './body-writer';
import { formatOf } from './dialect';
import { normaliseTree } from './normalise-tree';
import { joinArticle, openArticle } from './open-article';
import { writeMarkdown } from './write-markdown';

const dialectOf = (file) => ({ format: formatOf(file), placeholders: new Set(['name', 'claim.guideRoi', 'guideRoi']) });
const text = (value) => ({ type: 'text', value });
const paragraph = (value) => ({ type: 'paragraph', children: [text(value)] });
const wordsOf = (piece) => (typeof piece === 'string' ? piece : (piece.children ?? []).map(wordsOf).join(''));

function pageOf(source, file) {
  const article = readSource(source, file);
  if (typeof article === 'string') throw new Error(`${article}\n${source}`);
  // Adjacent text nodes are joined, because how a text is split into nodes does not affect the page.
  return JSON.stringify(article.body).replaceAll('\\n', ' ').replaceAll('","', '');
}

function rewritten(source, file) {
  const opened = openArticle(source, formatOf(file));
  const nodes = normaliseTree(opened.blocks.flatMap(({ nodes }) => nodes));
  return joinArticle({ ...opened, body: writeMarkdown(nodes, dialectOf(file)) });
}

describe('a body that is written again gives the same page', () => {
  const folder = 'e2e/fixtures/articles';
  test.each(readdirSync(folder))('%s', (file) => {
    const source = readFileSync(`${folder}/${file}`, 'utf8');
    expect(pageOf(rewritten(source, file), file)).toBe(pageOf(source, file));
  });

  test.each([
    '<Name /> and <Claim id="guideRoi" />, {guideRoi}, **{name}**, {{name}}, \\{name}, \\{other} {/* ask\nlegal */}',
    '{name}',
    String.raw`5~10 or 20~30, \\server\share, C:\$a\.b\view.exe, *.exe,*.dll, 24*7*365, 2&#52;_7_&#51;6, _.NET_`,
    '•\tOne\nThe end.\na.\tTwo\nA\tB\nc\td\n[e](/f g)\n\n[1]: https://a.test/b',
    'One<br />two  \nthree\nfour',
    '| A | B |\n| :- | -: |\n| a \\| b<br />c | `x|y` {name} |',
    '3. [a][b]\n   - inner\n\n[b]: /tour "c"',
    '<Note title="&quot;A&quot; &amp;amp; {name}">One *line*.</Note>',
    '<Flow caption="a">\n<Step title="b">\n\nOne.\n\nTwo.\n\n</Step>\n<Step title="c">d</Step>\n<Step title="e" />\n</Flow>',
    '<Note title="a">\n\n````md\n```\n  <b> {x}\n````\n\n</Note>',
  ])('%j', (body) => {
    const source = articleSource(body);
    expect(pageOf(rewritten(source, 'a.mdx'), 'a.mdx')).toBe(pageOf(source, 'a.mdx'));
  });
});

test.each(['a.mdx', 'a.md'])('whatever is typed in %s is shown as typed', (file) => {
  const marks = [
    ...'<>{}|`*_~[]()\\#!&"-=',
    ' ',
    'a',
    '1.',
    '{a}',
    '<Note title="a">',
    '<br />',
    '&amp;',
    "import a from 'b'",
  ];
  const holders = [
    paragraph,
    (value) => ({ type: 'heading', depth: 2, children: [text(value)] }),
    (value) => ({
      type: 'table',
      children: [{ type: 'tableRow', children: [{ type: 'tableCell', children: [text(value)] }] }],
    }),
  ];
  const typing = fc
    .string({ unit: fc.constantFrom(...marks), maxLength: 8 })
    .filter((typed) => typed.trim() && !typed.includes('{{a}}'));
  fc.assert(
    fc.property(typing, fc.constantFrom(...holders), (typed, holder) => {
      const body = writeMarkdown(normaliseTree([holder(typed)]), dialectOf(file));
      const article = readSource(articleSource(body), file);
      expect(article.body?.map(wordsOf) ?? article).toEqual([typed.trim()]);
    }),
    { seed: 5, numRuns: 400 },
  );
});

test.each(['a.mdx', 'a.md'])('paths, sums and italics written to %s are read back the same', (file) => {
  const marks = [...'\\\\\\.$%*_,?- w', 'C:', '\\*', 'name', '24', '{0002DF01-', '](/a b)'];
  const words = fc.string({ unit: fc.constantFrom(...marks), maxLength: 8 });
  const italic = fc.constantFrom('7', '.exe', '.', 'a');
  fc.assert(
    fc.property(words, italic, words, (before, inner, after) => {
      const children = [text(`A ${before}`), { type: 'emphasis', children: [text(inner)] }, text(`${after} z`)];
      const body = writeMarkdown([{ type: 'paragraph', children }], dialectOf(file));
      expect(readSource(articleSource(body), file).body).toEqual([
        { tag: 'p', children: [`A ${before}`, { tag: 'em', children: [inner] }, `${after} z`] },
      ]);
    }),
    { seed: 5, numRuns: 400, examples: [['\\Windows 24', '7', ' C:\\temp*.exe C:*.dll']] },
  );
});

test('pasted lines keep their page when another block is edited', () => {
  const source = articleSource('Old.\n•\tOne\nThe end.\na.\tTwo\nA\tB\nc\td\n\n[1]: https://a.test/b');
  const opened = openArticle(source, 'mdx');
  const untouched = opened.blocks.map(({ nodes }) => normaliseTree(nodes));
  const body = bodyWriter(opened, untouched, dialectOf('a.mdx'))(untouched.flat().with(0, paragraph('New.')));
  expect(pageOf(joinArticle({ ...opened, body }), 'a.mdx')).toBe(pageOf(source.replace('Old.', 'New.'), 'a.mdx'));
});

test('an edit leaves the lines of every other block as they were', () => {
  const body = '* One\n\n* Two\n\nOld __words__.\n\nA   |   B\n--- | ---\n<Name /> | b';
  const opened = openArticle(articleSource(body), 'mdx');
  const untouched = opened.blocks.map(({ nodes }) => normaliseTree(nodes));
  const write = bodyWriter(opened, untouched, dialectOf('a.mdx'));
  expect(write(untouched.flat())).toBe(body);
  expect(write(untouched.flat().with(1, paragraph('New.')))).toBe(body.replace('Old __words__.', 'New.'));
});

test.each([
  ['<Note title="a">', 'is not closed'],
  ['<Note title={go()}>a</Note>', 'in double quotes'],
  ['<script>go()</script>', 'is not a component'],
  ['<Step title="a">b</Step>', 'belongs inside'],
  ['[^1]: b', 'footnotes'],
])('%s is left for the source view, with its line', (body, message) => {
  const source = articleSource(body);
  expect(openArticle(source, 'mdx')).toEqual({
    line: source.split('\n').indexOf(body) + 1,
    message: expect.stringContaining(message),
  });
});
