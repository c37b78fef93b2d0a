import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRichText, link, node, paragraph, table, text } from '../../../test/support/rich-text';
import { mapRichText } from './map-texts';
import { normaliseRichText } from './normalise';
import { plainTextOf } from './plain-text';
import { richText } from './schema';

const lineBreak = node('lineBreak');
const docOf = (content) => richText.nodeFromJSON({ type: 'doc', content });

test('normalising is idempotent, gives ProseMirror’s own JSON and keeps every visible character', () => {
  const seen = (nodes) => docOf(nodes).textContent.replace(/[\s\p{Cc}\p{Cs}]/gu, '');
  const holds = (nodes) => {
    const once = normaliseRichText(nodes);
    expect(JSON.stringify(normaliseRichText(once))).toBe(JSON.stringify(once));
    expect(JSON.stringify(docOf(once).content.toJSON())).toBe(JSON.stringify(once));
    expect(seen(once)).toBe(seen(nodes));
  };
  fc.assert(fc.property(anyRichText, holds), { seed: 24, numRuns: 200 });
});

test.each([
  [[], [paragraph()]],
  [[paragraph(' \u00A0'), node('heading'), paragraph(' a\0', 'b ', lineBreak)], [paragraph('ab')]],
  [[paragraph('10 \r\n 5')], [paragraph('10', lineBreak, '5')]],
  [
    [table([['a'], ['b', 'c']])],
    [
      table([
        ['a', ''],
        ['b', 'c'],
      ]),
    ],
  ],
])('%j is normalised', (nodes, normal) => expect(normaliseRichText(nodes)).toEqual(normal));

test.each([
  [null],
  [[null]],
  [[node('script')]],
  [[text('a')]],
  [[node('bulletList', [paragraph('a')])]],
  [[paragraph(text('a', 'superscript', 'subscript'))]],
  [[node('picture', [], { src: 1 })]],
])('%j is not rich text', (nodes) => expect(() => normaliseRichText(nodes)).toThrow());

test('references are visited with their place, and words and code are not', () => {
  const body = (name) => [
    paragraph('POST /old', text('/old', link(`/${name}`), 'code'), node('placeholder', [], { key: name })),
    node('codeBlock', ['/old']),
    node('quote', [node('picture', [], { src: `/${name}.png`, alt: 'old' })]),
    node('component', [], { name: 'Resources', props: { slugs: `${name} other` } }),
    node('component', [], { name: 'Note', props: { title: `{${name}}` } }),
  ];
  const visits = [];
  const mapped = mapRichText(body('old'), (value, { control }, field) => {
    visits.push(`${control} ${field}`);
    return value.replace('old', 'new');
  });
  expect(mapped).toEqual(body('new'));
  expect(visits).toEqual(['link 0,1', 'placeholder 0,2', 'picture-file 2,0', 'article 3', 'article 3', 'line 4']);
});

test('a block’s plain text shows its links and marks', () => {
  expect(plainTextOf(paragraph(text('a', link('/b')), ' ', text('c', 'bold')))).toBe('[a](/b) **c**');
});
