import type { ImportRun } from '../importer';
import type { ColumnChoices, Meaning } from '../sheets/columns';
import { readSheet } from '../sheets/read-sheet';

export interface RedirectOptions {
  columns?: ColumnChoices;
}

/** The columns that say how a row works. Programs disagree on what `type` and `status` hold, so each is read by its words. */
export const qualifiers = ['code', 'regex', 'matching', 'type', 'status'] as const;
export type Column = 'from' | 'to' | (typeof qualifiers)[number];

const isAddress = (cell: string) => /^(\^|\/|https?:)/i.test(cell) || /^(?=.*\p{L})\S+(\/|\.\p{L})\S*$/u.test(cell);
const among = (words: string) => (cell: string) => words.split(' ').includes(cell.toLowerCase());

const withNouns = (...words: string[]) =>
  words.flatMap((word) => ['', 'url', 'urls', 'address', 'path', 'link', 'page'].map((noun) => `${word} ${noun}`));

const meanings: Meaning<Column>[] = [
  {
    key: 'from',
    label: 'Old address',
    headings: [
      ...withNouns('from', 'redirect from', 'old', 'source', 'origin', 'original', 'request', 'current', 'legacy'),
      ...['sources', 'url from', 'url', 'address', 'path'],
    ],
    required: true,
    fits: isAddress,
  },
  {
    key: 'to',
    label: 'New address',
    headings: [...withNouns('to', 'redirect to', 'new', 'target', 'destination', 'final', 'redirect'), 'url to'],
    required: true,
    fits: isAddress,
  },
  {
    key: 'code',
    label: 'Code, such as 301',
    headings: [
      ...['', 'status', 'http', 'http status', 'redirect', 'action', 'header', 'response'].map(
        (word) => `${word} code`,
      ),
      ...['http status', 'temporary', 'permanent'],
    ],
    fits: among('301 302 303 307 308 404 410 451'),
  },
  { key: 'regex', label: 'Is a pattern', headings: ['regex', 'is regex', 'regexp', 'regular expression'] },
  {
    key: 'matching',
    label: 'How it matches',
    headings: ['matching', 'match type', 'match', 'comparison', 'format'],
    fits: among('exact plain regex start end contains'),
  },
  {
    key: 'type',
    label: 'Type',
    headings: ['type', 'redirect type', 'action type', 'action'],
    fits: among('url pass error random nothing permanent temporary'),
  },
  {
    key: 'status',
    label: 'On or off',
    headings: ['enabled', 'active', 'disabled', 'status', 'state'],
    fits: among('active inactive enabled disabled'),
  },
];

export async function readRedirectSheet(run: ImportRun<RedirectOptions>) {
  const sheet = await readSheet(run, meanings);
  // Without headings, the Redirection plugin's mark for a pattern is known only by its place.
  const hasMarks =
    sheet.unused.some(({ heading }) => heading === 'Column 3') &&
    sheet.columns.to === 1 &&
    sheet.rows.every(({ cells }) => /^[01]?$/.test(cells[2] ?? ''));
  if (!hasMarks) return sheet;
  return readSheet({ ...run, options: { columns: { regex: 2, ...run.options.columns } }, report() {} }, meanings);
}
