import { readdirSync, readFileSync } from 'node:fs';
import { diffLines } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from '../read-yaml';
import { patchYaml } from './patch';

const dataOf = (text) => parseYaml(text, expect.fail).data;

function edited(text, edit) {
  const data = structuredClone(dataOf(text));
  edit(data);
  return patchYaml(text, data);
}

const page = `# About the page
title: XDR: a primer
tags: [a,   b]
blocks:
  - type: hero
    title: 'One'  # kept short

  # Legal asked for this
  - type: faq
    questions:
    - { question: Why?, answer: Because. }
    - question: When?
      answer: >
        Soon,
        we hope.
`;

test.each([
  ['nothing', () => {}, '', ''],
  ['a text', (data) => (data.blocks[1].questions[1].question = '{name}: when?'), 'When?', '"{name}: when?"'],
  ['an added field', (data) => (data.blocks[0].text = 'Two'), 'short\n', 'short\n    text: Two\n'],
  ['a removed field', (data) => delete data.tags, 'tags: [a,   b]\n', ''],
  ['an added entry', (data) => data.blocks.push({ type: 'form' }), 'hope.\n', 'hope.\n\n  - type: form\n'],
  ['a removed entry', (data) => data.blocks[1].questions.shift(), '    - { question: Why?, answer: Because. }\n', ''],
])('%s changes its own lines alone, with either line ending', (_name, edit, before, after) => {
  const saved = (text) => text.replaceAll('\n', '\r\n');
  expect(edited(page, edit)).toBe(page.replace(before, after));
  expect(edited(saved(page), edit)).toBe(saved(page.replace(before, after)));
});

test('a moved entry takes its comment with it', () => {
  const text = edited(page, (data) => data.blocks.reverse());
  expect(text).toContain('blocks:\n  # Legal asked for this\n  - type: faq');
  expect(text).toContain("hope.\n\n  - type: hero\n    title: 'One'  # kept short\n");
});

test('changing an aliased value leaves its other uses unchanged', () => {
  expect(dataOf(edited('a: &same x\nb: *same\n', (data) => (data.a = 'y')))).toEqual({ a: 'y', b: 'x' });
});

test('any data is read back as it was given', () => {
  const text = fc.constantFrom('', 'a', 'b: c', '- d', '# e', '{name}', 'f\n\ng', '7', 'C:\\temp');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.nat(9), fc.array(tie('value'), { maxLength: 3 }), tie('group')),
    group: fc.dictionary(fc.constantFrom('type', 'title', 'blocks'), tie('value'), { noNullPrototype: true }),
  }));
  fc.assert(
    fc.property(fc.array(value, { maxLength: 4 }), (steps) => {
      let written = page;
      for (const blocks of steps) {
        written = patchYaml(written, { blocks });
        expect(dataOf(written)).toEqual({ blocks });
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('in every shipped page, a new field on the last block adds one line and changes none', () => {
  for (const name of readdirSync('content/pages')) {
    const text = readFileSync(`content/pages/${name}`, 'utf8');
    const changes = diffLines(
      text,
      edited(text, (data) => (data.blocks.at(-1).probe = 'here')),
    ).filter(({ added, removed }) => added || removed);
    expect(changes, name).toMatchObject([{ added: true, value: '    probe: here\n' }]);
  }
});
