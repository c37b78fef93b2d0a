import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { describeFault } from './fault';
import { choice, flag, group, line, list, number } from './fields';
import { limits } from './limits';
import { readYamlFile } from './read-yaml';
import { validate } from './validate';
import { writeYaml } from './write-yaml';

const schema = group('Test', {
  title: line('Title').optional(),
  count: number('Count').optional(),
  draft: flag('Draft'),
  columns: choice('Columns', { '2': 'Two', '3': 'Three' }).optional(),
  items: list('Items', line('Item')).optional(),
  counts: list('Counts', number('Count')).optional(),
  links: z.record(z.string(), z.string().max(9)).optional(),
  points: list('Points', group('Point', { title: line('Title'), text: line('Text').optional() })).optional(),
});

function read(text, against: z.ZodType = schema) {
  const faults = [];
  const report = (message, place) => faults.push(describeFault({ file: 'a.yaml', message, ...place }));
  const file = readYamlFile(text, against, report);
  const atLine = (message, { field, unknownKey }) =>
    report(message, { field, line: file.lineOf(unknownKey ? [...field, unknownKey] : field) });
  const data = file && validate(file.data, against, { placeholders: { name: 'Acme' }, report: atLine });
  return faults.length ? faults.join('\n') : data;
}

const runs = { seed: 7, numRuns: 400 };
const jargon = /mapping|scalar|implicit|flow|token|alias|anchor|sequence|node|expected/i;

describe('text arrives as typed', () => {
  test.each([
    'Why phishing is the #1 way in',
    'We are # 1',
    '#1 in India',
    '# 1 in India',
    '#ransomware and #phishing',
    'XDR: a primer',
    'Ask yourself:',
    'Step 1: look. Step 2: act',
    '*Terms apply',
    '**Bold** claim',
    '@acme on call',
    '&more to come',
    '!important news',
    '%APPDATA% abuse',
    '`whoami` first',
    '>90% of alerts',
    '| not a block',
    '[Draft] A title',
    '[Draft]',
    '{customer name} wins',
    '"Zero trust" explained',
    '“Smart”: it’s fine',
    'Watch C:\\temp',
    '2025',
    '007',
    '1.10',
    '1e3',
    '0x1F',
    'no',
    'true',
    '.inf',
    '24:7',
    'a\tb',
    '₹5 → हिंदी',
  ])('%s', (text) => {
    expect(read(`title: ${text}\nitems:\n  - ${text}\npoints:\n  - title: ${text}\n    text: ${text}\n`)).toEqual({
      title: text,
      items: [text],
      points: [{ title: text, text }],
    });
  });

  test.each([
    ['title: {name} stops it: fast', { title: 'Acme stops it: fast' }],
    ['title: {name}', { title: 'Acme' }],
    ['title: {{name}} is kept', { title: '{name} is kept' }],
    ['title: "Watch C:\\temp\\new"', { title: 'Watch C:\\temp\\new' }],
    ['title: "Watch C:\\temp\\"', { title: 'Watch C:\\temp\\' }],
    ['title: "\\\\server\\share"', { title: '\\\\server\\share' }],
    ['title: "C:\\\\temp, \\"so\\" \\u20B9"', { title: 'C:\\temp, "so" ₹' }],
    ['title: XDR: a long\n  title #1\ncount: 2', { title: 'XDR: a long title #1', count: 2 }],
    ['title: >\n  XDR: a\n  # primer\ncount: 2', { title: 'XDR: a # primer', count: 2 }],
    [
      '# note\ntitle: "A b" # note\ncount: 2 #note\nitems: #note\n  - a # note\n  - b c  # note',
      { title: 'A b', count: 2, items: ['a', 'b c'] },
    ],
    ['\uFEFF\r\ntitle:\u00A0A\r\nitems:\r\n\u00A0\u00A0-\u00A0b\r\n', { title: 'A', items: ['b'] }],
    ['title:\tA\t\nitems: [\n  1,\n  b,\n]', { title: 'A', items: ['1', 'b'] }],
    ['count: "5"\ndraft: No\ncolumns: 3\ntitle:', { count: 5, draft: false, columns: '3' }],
    ['title: &a Same\nitems:\n  - *a', { title: 'Same', items: ['Same'] }],
    ['title: "bin\\x64"', { title: 'bin\\x64' }],
    ['title: "%SystemRoot%\\x86"', { title: '%SystemRoot%\\x86' }],
    ['title: "%APPDATA%\\u1234\\temp"', { title: '%APPDATA%\\u1234\\temp' }],
    ['title: "Caf\\xE9\\u2019s XDR\\u2019s \\u0915\\u093e\\u092e"', { title: 'Café’s XDR’s काम' }],
    ['items: ["C:\\temp", "bin\\x64"]', { items: ['C:\\temp', 'bin\\x64'] }],
    ['items: [Watch 5,000 hosts, Pay of ₹12,00,000]', { items: ['Watch 5,000 hosts', 'Pay of ₹12,00,000'] }],
    ['items: [5,000]', { items: ['5,000'] }],
    ['items: [1,500, 2,500]', { items: ['1,500', '2,500'] }],
    ['items: [Logs (a, b, c), Ports 22,80, :(, d]', { items: ['Logs (a, b, c)', 'Ports 22,80', ':(', 'd'] }],
    ['items: [top-10,5-ways,a]', { items: ['top-10', '5-ways', 'a'] }],
    ['counts: [1,2,3]', { counts: [1, 2, 3] }],
    ['counts: [100,200,\n  0,300]', { counts: [100, 200, 0, 300] }],
    ['counts: [1,2, 3, 400]', { counts: [1, 2, 3, 400] }],
    ['title: We are\n  # 1 in India\ncount: 2', { title: 'We are # 1 in India', count: 2 }],
    ['title:\n  # 1 in India\ncount: 2', { title: '# 1 in India', count: 2 }],
    ['title: A\n  # 1. Ask legal\ncount: 2\n  # 3 was too many', { title: 'A', count: 2 }],
    ['items: # 3 at most\n# note\n- a\ncounts: # 2 at most\n  - 1', { items: ['a'], counts: [1] }],
    ['title:  # 60 letters at most\nitems:\n  # - a', {}],
    ['title: # note\n  A', { title: 'A' }],
  ])('%j', (text, data) => expect(read(text)).toEqual(data));
});

const bomb = [...'bcdefghi'].map((name, at) => `${name}: &${name} [${`*${'abcdefgh'[at]},`.repeat(9)}]`);

test.each([
  ['count: 1\ntitle: Press # to go on', ':2: the words after # would be dropped'],
  ['title: "CORP\\tom"', ':1: \\t would be lost'],
  ['title: "CORP\\nair"', ':1: \\n would be lost'],
  ['title: "CORP\\u1234"', ':1: \\u would be lost'],
  ['title: "CORP\\xdev"', ':1: \\x would be lost'],
  ['items: [a, "CORP\\tom"]', ':1: \\t would be lost'],
  ['title: # of alerts\ncount: 1', ':1: the words after # would be dropped'],
  ['title: # 1 in\n  India', ':1: the words after # would be dropped'],
  ['counts: [5,000, 10,000]', ':1: counts > 1: must be a plain number'],
  ['links:\n  - a', ':2: links: must hold one entry on each line, as name: value'],
  ['links:\n  a: [b,\n    c]', 'links > a: must be text'],
  ['links:\n  a: far too long', ':2: links > a: is longer than 9 characters'],
  ['title: "He said "no" twice"', ':1: the quotes in this text do not pair up'],
  ["title: 'It's here'", ':1: the quotes in this text do not pair up'],
  ['title: "Mixed”\ncount: 1', ':1: the quotes in this text do not pair up'],
  ['items:\n\t- a', ':2: this line is indented with a tab'],
  ['title:A\ncount: 1', ':1: put a space after the colon'],
  ['title: A\n  count: 1', 'is out of line'],
  ['title: A\ntitle: B', ':2: "title" is given twice'],
  ['title: A\n---\ncount: 1', ':2: a line of ---'],
  ['title: A\ntitel: B', ':2: has no field "titel"'],
  ['points:\n  - { title: Fast, cheap }', ':2: a comma or a brace cuts the text at "cheap"'],
  ['```yaml\ntitle: A\n```', ':1: remove the lines of ```'],
  ['title: \u001B[31mRed', ':1: holds an invisible control character'],
  ['items: [a, b', ':1: items: must be a list'],
  ['count: 1,000', ':1: count: must be a plain number'],
  ['title: caf\uFFFD', ':1: is not UTF-8'],
  ['items: &a\n  - *a', ':2: *a is inside the very thing'],
  [['a: &a [x]', ...bomb, 'z: *i'].join('\n'), 'repeats too much'],
  [`items: ${'['.repeat(200)}${']'.repeat(200)}`, 'too many lists'],
  [`title: ${'a'.repeat(limits.fileCharacters)}`, 'is longer than 1,000,000 characters'],
])('refusal %# gives the remedy', (text, message) => expect(read(text)).toContain(message));

test('a file that is a list gives the remedy', () =>
  expect(read('- a')).toContain(':1: must hold one field on each line'));

const marks = [...'#:"\'{}[]*&!|>@%`,-?\\\t', ' ', ' ', ': ', ' #', 'a', 'tn', 'C:', '1', 'é'];
const typed = (more = []) => fc.string({ unit: fc.constantFrom(...marks, ...more), maxLength: 14 });

test('words with any marks among them arrive whole, or are refused', () => {
  fc.assert(
    fc.property(typed(), (middle) => {
      const title = `Two words${middle}z`;
      const result = read(`title: ${title}\ncount: 1`);
      // Two spaces before a # begin a comment.
      fc.pre(!/\s\s#\s|\{\{/.test(title));
      if (typeof result === 'string') expect(result).toMatch(/^a.yaml:1: /);
      else expect(result).toEqual({ title, count: 1 });
    }),
    runs,
  );
});

test('no text causes an exception or a raw parser message', () => {
  fc.assert(
    fc.property(typed(['\n', '\n  ', '\n- ', 'title: ', '\nitems:']), (text) => {
      const result = read(text);
      expect(result).toBeDefined();
      if (typeof result === 'string') expect(result).not.toMatch(jargon);
    }),
    runs,
  );
});

test('a character that is written as a code is read back', () => {
  const data = { title: 'bin\u0001 \\x64 %A%\\x86' };
  expect(readYamlFile(writeYaml(data), schema, expect.fail).data).toEqual(data);
});

test('what is written is read back the same', () => {
  fc.assert(
    fc.property(typed(['\n', 'x64', '%A%']), typed(['\n', 'u1234', '# 1']), (a, b) => {
      const data = { title: `${a}.`.trim(), points: [{ title: b.trim(), items: [a.trim()] }] };
      expect(readYamlFile(writeYaml(data), schema, expect.fail).data).toEqual(data);
    }),
    runs,
  );
});
