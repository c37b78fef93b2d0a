import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from '../../test/support/awkward-text';
import { mapTexts } from '../content/map-texts';
import { storable } from '../documents/storable';
import { readContentFolder } from './content-folder';
import { readDocumentFile, readDraft, writeDocumentFile } from './document-files';
import { schemaOf } from './document-schema';
import { fieldsOf } from './references';
import { documentsIn } from './snapshot';

const shipped = documentsIn((await readContentFolder('content')).sources);
const fixtures = documentsIn((await readContentFolder('e2e/fixtures')).sources);

function reread(file, data) {
  const read = readDocumentFile(file, writeDocumentFile(file, data));
  return read.data ?? read;
}

test('every shipped document is exported and imported as the same data, and saving it changes nothing', () => {
  for (const [file, data] of Object.entries(shipped))
    for (const again of [reread(file, data), storable(file, data)])
      expect(JSON.stringify(again), file).toBe(JSON.stringify(data));
});

const yamlLike = fc.constantFrom(
  '007',
  'no',
  'null',
  '~',
  '1e3',
  '2025-01-01',
  '# 1',
  'a: b',
  '- a',
  '[a, b]',
  '*a',
  '&a b',
  '{name}',
  '{{name}}',
  'C:\\temp',
  '"a"',
  "it's",
  '---',
  '\uFFFD',
  '\uFEFFa',
  '\u00A0a',
  'a\u2028b',
  '',
  ' ',
);
const typed = fc.oneof(
  awkwardText.map((text) => text.slice(0, 40)),
  yamlLike,
  fc
    .array(yamlLike, { maxLength: 3 })
    .chain((parts) => fc.constantFrom(...[' ', '\n', '\n\n', '\n  '].map((gap) => parts.join(gap)))),
);

test('whatever is typed in any field is exported and imported as it was saved', () => {
  const samples = { ...fixtures, 'redirects.csv': { rows: [{ from: '/a', to: '/b' }] } };
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.entries(samples)),
      fc.array(typed, { minLength: 1, maxLength: 4 }),
      ([file, sample], texts) => {
        let next = 0;
        // A redirect's cells are single lines, and its rows are trimmed as they are typed.
        const type = (text) => (file.endsWith('.csv') ? `/${text.replace(/\s/g, ' ')}.` : text);
        const typedIn = mapTexts(schemaOf(file), sample, (text, _meta, [top]) =>
          top === 'body' ? text : type(texts[next++ % texts.length]),
        );
        const saved = storable(file, typedIn);
        expect(reread(file, saved)).toEqual(saved);
      },
    ),
    { seed: 24, numRuns: 300 },
  );
});

test('a file’s comments are kept above their fields, or at the end if the field is gone', () => {
  const file = 'authors/a.yaml';
  const data = readDraft(file, '# Ask first\nname: The #1 writer\nrole: "Editor" # 2 days a week\n# The end\n');
  expect(writeDocumentFile(file, data)).toMatch(
    /^# Ask first\nname: "The #1 writer"\n# +2 days a week\nrole: Editor\n+# The end\n$/,
  );
  expect(reread(file, data)).toEqual(data);
  const { name, ...rest } = data;
  expect(writeDocumentFile(file, rest)).toMatch(/role: Editor\n+# Ask first\n/);
});

test('the walk of the schema reaches every address in the shipped documents, as a reference', () => {
  const addressesIn = (value) =>
    typeof value === 'object'
      ? Object.values(value).flatMap(addressesIn)
      : /^\/[\w{}/.#?=-]*$/.test(value)
        ? [value]
        : [];
  for (const [file, { path, body, rows, texts, ...data }] of Object.entries({ ...shipped, ...fixtures })) {
    const found = fieldsOf(file, data).filter(({ meta }) => ['link', 'file', 'picture-file'].includes(meta.control));
    expect(
      found.map(({ text }) => text),
      file,
    ).toEqual(expect.arrayContaining(addressesIn(data)));
  }
});
