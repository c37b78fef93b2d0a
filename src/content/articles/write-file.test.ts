import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRichText, link, node, normalisedRichText, paragraph, table, text } from '../../../test/support/rich-text';
import { limits } from '../limits';
import { limitFault } from '../rich-text/limit-fault';
import { normaliseRichText } from '../rich-text/normalise';
import { readArticleFile } from './read-file';
import { writeArticleFile } from './write-file';

const read = (source, file = 'a.mdx') => readArticleFile(file, source, (message) => expect.unreachable(message)).data;

function expectRoundTrip(body) {
  const data = { title: 'A: b', body };
  expect(JSON.stringify(read(writeArticleFile(data)))).toBe(JSON.stringify(data));
}

test('any rich text is written and read back unchanged', () => {
  fc.assert(fc.property(normalisedRichText, expectRoundTrip), { seed: 24, numRuns: 150 });
});

test('rich text that is not normalised is written too', () => {
  const writes = (body) => void expect(writeArticleFile({ body })).toMatch(/^---\n/);
  fc.assert(fc.property(anyRichText, writes), { seed: 24, numRuns: 50 });
});

test('italic text that begins with @ does not become a mail address', () => {
  expectRoundTrip([paragraph(text('@a.example', 'italic'))]);
});

test.each(readdirSync('e2e/fixtures/articles'))('%s survives export and import', (file) => {
  const data = read(readFileSync(`e2e/fixtures/articles/${file}`, 'utf8'), file);
  expect(read(writeArticleFile(data))).toEqual(data);
});

test('an ordinary article is written as a person would write it', () => {
  const source = `---
title: A
---

## {name} at 10<sup>9</sup> events

**Bold**, _italic_, \`a|b\` and [a link](/tour), but not www\\.evil.example or snake_case. {/* Check */}

- One
  1. Two
- Three

| Plan | Seats |
| --- | --: |
| A | 10<br />5 sites |

<Flow caption="How">
  <Step title="One">Collect.</Step>
</Flow>

![A console](/media/a.png "Its caption")
`;
  expect(writeArticleFile(read(source))).toBe(source);
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const list = (...blocks) => node('bulletList', [node('item', blocks)]);
const component = (name, content) => node('component', content, { name, props: {} });
const nested = (depth, inner) =>
  depth ? node('numberedList', [node('item', [nested(depth - 1, inner)])], { start: 999_999_999 }) : inner;
const run = (index) => text('a', link(`/${index}`), 'bold', 'italic', 'strike', 'subscript', 'code');
const step = (runs) => component('Step', [paragraph(...times(runs, run))]);

test.each([
  ['columns', limits.tableColumns, (count) => [list(table([times(count, () => 'a')]))]],
  ['rows', limits.tableRows, (count) => [table(times(count, () => ['-']))]],
  ['lines of code', limits.lines - 1, (count) => [node('codeBlock', ['a\n'.repeat(count - 1)])]],
  [
    'items',
    limits.lines - 1,
    (count) => [
      node(
        'bulletList',
        times(count, () => node('item', [paragraph('a')])),
      ),
    ],
  ],
  ['nesting', limits.nesting, (count) => [nested(count, table([[run(0)]]))]],
  ['runs in a paragraph', limits.paragraphRuns, (count) => [component('Flow', [step(count), step(count)])]],
  ['characters', limits.characters, (count) => [paragraph('a'.repeat(count))]],
])('text at the limit of %s is written and read back, and one more is refused', (_, limit, make) => {
  expect(limitFault(make(limit + 1))).toBeDefined();
  const body = normaliseRichText(make(limit));
  expect(limitFault(body)).toBeUndefined();
  expectRoundTrip(body);
});

test('text that would make too long a file is over the limit', () => {
  const body = [paragraph(`a${'\uFFFD'.repeat(150_000)}`)];
  expect(writeArticleFile({ body }).length).toBeGreaterThan(limits.fileCharacters);
  expect(limitFault(body)).toContain('too much formatting and punctuation');
});
