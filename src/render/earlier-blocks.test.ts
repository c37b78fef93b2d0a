import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentAt } from '../../test/support/shipped-content';
import { blockConversions, drawingConversions } from '../content/earlier-blocks/conversions';
import { convertPage } from '../content/earlier-blocks/convert-page';
import { textsIn } from '../content/map-texts';
import { blocks } from '../site/blocks';
import { readDocumentFile, writeDocumentFile } from './document-files';

const fixture = 'test/fixtures/earlier-blocks.yaml';
const file = 'pages/earlier.yaml';
const earlier = documentAt(fixture).blocks.map((block) => [(block.picture ?? block).type, block]);
const convert = (block) => convertPage({ blocks: [block] }).data.blocks[0];

const wordsIn = (value) =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value ?? {}).flatMap(([key, inner]) =>
        ['type', 'signal', 'change'].includes(key) ? [] : wordsIn(inner),
      );

/** Copies of a value, in each of which one field or entry is replaced. */
const spoilt = (value, by) =>
  Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) =>
    key === 'type' ? [] : [by, ...spoilt(inner, by)].map((to) => Object.assign(structuredClone(value), { [key]: to })),
  );

test('the fixture has every earlier type', () =>
  expect(earlier.map(([type]) => type)).toEqual(Object.keys({ ...blockConversions, ...drawingConversions })));

test.each(earlier)('%s becomes a valid block with each of its texts whole, and converts only once', (_, block) => {
  const converted = convert({ ...block, anchor: 'here' });
  expect(blocks.schema.safeParse(converted).error).toBeUndefined();
  expect(textsIn(blocks.schema, converted).map(({ text }) => text)).toEqual(
    expect.arrayContaining([...wordsIn(block), 'here']),
  );
  expect(convert(converted)).toBe(converted);
});

test.each(earlier)('a draft of %s converts with any field missing or of the wrong kind', (_, block) => {
  for (const draft of [undefined, null, '', 7, [], {}].flatMap((by) => spoilt(block, by))) {
    const converted = convert(JSON.parse(JSON.stringify(draft)));
    expect(convert(converted)).toBe(converted);
  }
});

test('a file of an earlier release is read as its stored page is converted', () =>
  expect(readDocumentFile(file, readFileSync(fixture, 'utf8')).data.blocks).toEqual(
    earlier.map(([, block]) => convert(block)),
  ));

test('in a file, comments and line numbers follow their fields, and a number is text where text is wanted', () => {
  const read = readDocumentFile(
    file,
    `blocks:
  # The whole block
  - type: frameworks
    labels: { asks: Asks, shows: Shows }
    # The list
    frameworks:
      # The entry
      - name: 27001
        clause: 5.10
        # The answer
        shows: The log.
`,
  );
  expect(read.data.blocks[0].panels[0]).toMatchObject({ title: '27001', subtitle: '5.10' });
  expect(read.lineOf(['blocks', 0, 'panels', 0, 'points', 1, 'text'])).toBe(11);
  expect(writeDocumentFile(file, read.data)).toMatch(
    /block\s+- type: panels.*list\s+panels:\s+# The entry\s+- title.*answer\s+text: The log/s,
  );
});
