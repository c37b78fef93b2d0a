import { describe, expect, test } from 'vitest';
import { link, node, paragraph, text } from '../../../test/support/rich-text';
import { readArticleFile } from './read-file';

/** The body of a file whose text begins on line 3, or its faults as one string. */
function read(body, file = 'a.mdx', options = undefined) {
  const faults = [];
  const report = (message, place) => faults.push(`${place?.line}: ${message}`);
  const result = readArticleFile(file, `---\n---\n${body}`, report, options);
  expect(Boolean(result)).toBe(!faults.length);
  return result?.data.body ?? faults.join('\n');
}

const row = (cells, cell = 'a') => `|${`${cell}|`.repeat(cells)}\n`;
const tableHead = (columns) => row(columns) + row(columns, '-');

test('an article with faults is read, with its body last and a line for each part', () => {
  const source = '---\ntags: [A]\n---\n\n&nbsp;\n\n#### Deep\n\n- One\n- {unknown}\n  [bad](link)\n\n![](b.png)\n';
  const { data, lineOf } = readArticleFile('a.mdx', source, expect.unreachable);
  expect(Object.keys(data)).toEqual(['tags', 'body']);
  const fields = [['tags'], ['body', 0], ['body', 1, 1], ['body', 1, 1, 0, 2], ['body', 2, 7]];
  expect(fields.map(lineOf)).toEqual([2, 7, 10, 11, 13]);
});

test('placeholders and notes are nodes in MDX, and text in plain Markdown', () => {
  const placeholder = (key) => node('placeholder', [], { key });
  const note = node('comment', [], { text: 'ask' });
  expect(read('<Name /> <Claim id="a" />{b}{/* ask */}')).toEqual([
    paragraph(placeholder('name'), ' ', placeholder('claim.a'), placeholder('b'), note),
  ]);
  expect(read('{b}{/ ask /}', 'a.md')).toEqual([paragraph('{b}{/ ask /}')]);
  expect(read('<Note title="a">b</Note>', 'a.md')).toContain('3: <Note> needs a file whose name ends .mdx');
});

describe.each(['a.md', 'a.mdx'])('in %s', (file) => {
  test.each([
    ['<b>a</b><I>b</I><del>c</del><kbd>d</kbd><u>e</u>', '**a**_b_~~c~~`d`e'],
    ['<a class=x href=/a?b&amp;c title="d">e *f*</a>', '[e *f*](/a?b&c "d")'],
    ['<b>a <i>b</b> c</i>', '**a _b_**<em> c</em>'],
    ['a<br>b<br/>c', 'a\\\nb\\\nc'],
    ['<img src="/a.png" alt="b" width="9">', '![b](/a.png)'],
    ['![b][c]\n\n[c]: /a.png', '![b](/a.png)'],
    ['a\n\n<!--more-->\n\n<!-- b\n\n# c\n-->\n\nd<!-- e -->', 'a\n\nd'],
    ['<!-- a --> **b**', '**b**'],
    ['a\n\n[old-draft]: https://example.org/unused', 'a'],
  ])('%j reads as %j', (html, markdown) => {
    expect(read(html, file)).toBeInstanceOf(Array);
    expect(read(html, file)).toEqual(read(markdown, file));
  });

  test.each([
    ['Dear <customer name>', '<customer> is not supported'],
    ['<script>go()</script>', '<script> is not supported'],
    ['<Chart />', '<Chart> is not a component'],
    ['<b hidden>a</b>', 'this <b> is hidden'],
    ['<b>a', '<b> is not closed'],
    ['a</b>', '</b> closes a tag that is not open'],
    ['a <!-- b\n\nc -->', 'this comment does not end'],
    ['<!-- b', 'this comment does not end'],
    ['<!-- a <!-- b --> c', 'end this comment with -->'],
    ['{{< youtube abc123 >}}', 'this shortcode'],
    ['See {{% a %}}', 'this shortcode'],
    ['{% include a.html %}', 'this shortcode'],
    ['[a]({{< ref "b.md" >}})', 'this shortcode'],
    ['{{ site.url }}', 'this template variable'],
    ['## Next steps {#next}', 'an anchor or a style'],
    ['[a](/b){:target="_blank"}', 'an anchor or a style'],
    [':::tip', 'this box'],
    ['!!! note "A"', 'this box'],
    ['> [!NOTE]\n> a', 'this box'],
    ['a[^1]\n\n[^1]: b', 'footnotes are not supported'],
    ['a^[a short note]', 'footnotes are not supported'],
    ['[[Other page]]', 'write this link as'],
    ['[TOC]', 'the page makes its own table of contents'],
    ['$$\na\n$$', 'formulas are not supported'],
    ['- [ ] a', 'tick boxes need <Checklist>'],
    ['See ![a](/b.png)', 'this picture needs a line of its own'],
    ['[![a](/b.png)](/c)', 'a picture or a component cannot be a link'],
  ])('%j is refused by line', (body, message) => expect(read(`a\n\n${body}`, file)).toContain(`5: ${message}`));

  test.each([
    'www.evil-bank.example',
    'https\\://evil.example, www\\.evil.example or a\\@b.example',
    '\\{{< a >}}, \\<b>, \\<!-- and \\[[a]]',
    'Fees {#5, or more} and a ::: b, ^[a-z]+ or $$5',
  ])('%j is text', (body) => expect(read(body, file)).toEqual([paragraph(body.replaceAll('\\', ''))]));

  test('a bare web or mail address is a link', () => {
    const [web, mail] = ['https://a.example', 'a@b.example'];
    const links = paragraph(text(web, link(web)), ' ', text(mail, link(`mailto:${mail}`)));
    expect(read(`${web} ${mail}`, file)).toEqual([links]);
  });

  test('code may hold anything', () => {
    const code = `{{< a >}} <div> <!-- b -->\n${tableHead(40)}${'>'.repeat(50)}`;
    expect(read(`\`\`\`\n${code}\n\`\`\``, file)).toEqual([node('codeBlock', [code], { language: '' })]);
  });

  test('what an older store held reads as it did', () => {
    const old = (body) => read(body, file, { tagsAreText: true });
    const words = '<b>a</b> <!-- b --> {{< c >}} [[d]] {#e}';
    expect(old(words)).toEqual([paragraph(words)]);
    expect(old('www.a.example')).toEqual([paragraph(text('www.a.example', link('http://www.a.example')))]);
    expect(old('[a]: /b')).toEqual([paragraph('[a]: ', text('/b', link('/b')))]);
    expect(old(tableHead(40))[0].content[0].content).toHaveLength(40);
  });
});

test.each([
  ['import Chart from "./chart"', 'an article runs no code'],
  ['<Note title={go()}>a</Note>', '<Note> title: needs a value in double quotes'],
  ['<Note title=“a”>b</Note>', 'write this component as'],
  ['<Note title="a">', '<Note> is not closed'],
  ['Text <Note title="a"> on', '<Note> is not closed'],
  ['</Note>', 'this closes a component that is not open'],
  ['See <DatasheetBanner /> now', '<DatasheetBanner> needs a line of its own'],
  ['A {/* note', 'this {/* note is never closed'],
  [`<Node json='{"type":"row"}' />`, '<Node> has been changed by hand'],
  [`${'>'.repeat(50)} a`, 'this has too many lists'],
  [`${'<Note title="a">'.repeat(21)}a${'</Note>'.repeat(21)}`, 'this has too many lists'],
  [`${'<Note title="a">'.repeat(80)}a${'</Note>'.repeat(80)}`, 'this has too many lists'],
  ['*a '.repeat(9000), 'this paragraph has too many links'],
  [`> a\n${'b\n'.repeat(9000)}`, 'this paragraph has more than 500 lines'],
])('%.40j is refused by line', (body, message) => expect(read(body)).toContain(`3: ${message}`));

test.each([
  [tableHead(1000) + 'a\n'.repeat(4000), 'this table has more than 30 columns'],
  [`${'a\t'.repeat(1000)}\n${'a\tb\n'.repeat(2000)}`, 'this table has more than 30 columns'],
  [tableHead(30) + 'a\n'.repeat(900), 'the tables have more than 10,000 cells'],
  [tableHead(2) + '|-|\n'.repeat(1000), 'this table has more than 1,000 rows'],
])('a large table is refused before the parser could meet the fault above it (%#)', (table, message) => {
  expect(read(`</Note>\n\n${table}`)).toContain(`5: ${message}`);
});
