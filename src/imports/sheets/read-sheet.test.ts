import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readSheet } from './read-sheet';

const meanings = [
  { key: 'from', label: 'Old address', headings: ['from', 'old url'], required: true, fits: (cell) => cell[0] === '/' },
  { key: 'to', label: 'New address', headings: ['to', 'new url'], required: true, fits: (cell) => cell[0] === '/' },
  { key: 'code', label: 'Code', headings: ['code'] },
];

function runOf(content, columns?) {
  const bytes = Buffer.from(content);
  const run = {
    source: { name: 'a.csv', sizes: new Map([['a.csv', bytes.length]]), open: async () => Readable.from([bytes]) },
    options: { columns },
    lines: [],
    shown: undefined,
    report: (line) => run.lines.push(line),
    showColumns: (shown) => Object.assign(run, { shown }),
  };
  return run;
}
const pairsIn = async (...given) =>
  (await readSheet(runOf(...given), meanings)).rows.map(({ values }) => `${values.from} ${values.to}`);

test.each([
  ['commas', 'from,to\n/a,/b\n/c,/d\n'],
  ['semicolons, a mark and CRLF', '\uFEFFsep=;\r\nFROM;TO\r\n/a;/b\r\n/c;/d'],
  ['tabs and empty cells', 'id\tnote\tNew_URL\tOld URL\n1\t\t/b\t/a\n\t\t\t\n\t\t/d\t/c'],
  ['a space before each quote', '"from", "to"\n"/a", "/b"\n"/c", "/d"'],
  ['a title and a total', 'Moves, 2026; all\n\nfrom,to,hits\n/a,/b,1\n\n/c,/d,2\nTotal,,3\n\nChecked by the team'],
  ['a code fence', 'Here it is:\n```csv\nfrom,to\n/a,/b\n/c,/d\n```\nAnything else?'],
  ['a Markdown table', '| from | to |\n| --- | --- |\n| /a | /b |\n| /c | /d |'],
  ['no headings', '1;/a;/b\n2;/c;/d'],
  ['a title and no headings', 'Moves\n/a,/b\n/c,/d'],
  ['unknown headings', 'Moves,\nAlt,Neu\n/a,/b\n/c,/d'],
  ['repeated headings', 'from,to\n/a,/b\nfrom,to\n/c,/d'],
])('a sheet with %s gives the same rows', async (_, text) => {
  expect(await pairsIn(text)).toEqual(['/a /b', '/c /d']);
});

test('rows have the numbers that a spreadsheet shows, and whatever is not used is named', async () => {
  const run = runOf('Moves\n\nfrom,to,note,empty\n/a,/b,"two\nlines",\n\n/c,/d,x,,y\n2 rows');
  const sheet = await readSheet(run, meanings);
  expect(sheet.rows.map(({ row, overflows }) => [row, overflows])).toEqual([
    [4, false],
    [6, true],
  ]);
  expect(sheet.unused).toEqual([{ heading: 'note', column: 2 }]);
  expect(run.lines.map(({ where }) => where)).toEqual(['Row 1', 'Row 7']);
});

test('columns are corrected by index or heading, and shown even when the sheet is refused', async () => {
  expect(await pairsIn('from,to,Later\n/a,/b,/c', { from: 1, to: 'later' })).toEqual(['/b /c']);
  const run = runOf('from,to\n/a,/b', { to: null });
  await expect(readSheet(run, meanings)).rejects.toThrow('a.csv has no column for "New address"');
  expect(run.shown).toMatchObject({ headings: ['from', 'to'], sample: [['/a', '/b']] });
  await expect(pairsIn('from,to\n/a,/b', { to: 'Next' })).rejects.toThrow(
    'no column "Next". Its columns are: from, to',
  );
});

test.each([
  ['PK\x03\x04', 'is a workbook'],
  [Buffer.from('from,to\n/café,/b', 'latin1'), 'is not UTF-8'],
  ['from,to\n"/a,/b\n/c,/d', 'never closed'],
  ['\n,,\n', 'is empty'],
])('%j is refused by name', async (content, message) => {
  await expect(pairsIn(content)).rejects.toThrow(message);
});
