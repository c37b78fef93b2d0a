import { limits } from '../limits';
import type { RichNode } from './schema';
import { holdsText } from './walk';

const moreThan = (limit: keyof typeof limits) => `more than ${limits[limit].toLocaleString('en')}`;

/** What to say of each limit. */
export const over = {
  characters: `this text has ${moreThan('characters')} characters. Shorten it, or split it in two`,
  lines: `this text has ${moreThan('lines')} paragraphs, list items, rows and lines of code. Shorten it, or split it in two`,
  runs: `this text has ${moreThan('runs')} changes of formatting. Shorten it, or split it in two`,
  paragraphRuns: 'this paragraph has too many links and changes of formatting. Split it in two',
  tableColumns: `this table has ${moreThan('tableColumns')} columns. Split it into narrower tables`,
  tableRows: `this table has ${moreThan('tableRows')} rows. Shorten it, or offer it as a file to download`,
  tableCells: `the tables have ${moreThan('tableCells')} cells in all. Shorten them, or offer them as a file to download`,
  nesting: 'this has too many lists, quotations or components inside one another. Take some levels out',
};

const nests = new Set(['quote', 'bulletList', 'numberedList', 'component']);

function lengthOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  const entries = value && typeof value === 'object' ? Object.entries(value) : [];
  return entries.reduce(
    (sum, [name, item]) => sum + (name === 'props' ? JSON.stringify(item ?? '').length : lengthOf(item)),
    0,
  );
}

/** The first limit that rich text is over, and the index of the top-level block at which it goes over. */
export function overLimit(nodes: RichNode[]): { message: string; block: number } | undefined {
  const total = { characters: 0, lines: 0, runs: 0, tableCells: 0 };

  function check(node: RichNode, nesting: number): string | undefined {
    const { type, attrs, marks = [], text = '', content = [] } = node;
    const columns = type === 'table' ? content.reduce((most, row) => Math.max(most, row.content?.length ?? 0), 0) : 0;
    const runs = holdsText(node) ? content.length : 0;
    total.characters += text.length + lengthOf(type === 'cell' || attrs) + lengthOf(marks.map((mark) => mark.attrs));
    total.runs += Math.max(0, runs - 1);
    total.tableCells += columns * content.length;
    if (type === 'codeBlock') for (const { text = '' } of content) total.lines += text.split('\n').length;
    if (!['text', 'lineBreak', 'placeholder', 'comment', 'cell', 'item'].includes(type)) total.lines++;
    const depth = nesting + Number(nests.has(type));
    const counts = {
      tableColumns: columns,
      tableRows: columns && content.length,
      paragraphRuns: runs,
      nesting: depth,
      ...total,
    };
    for (const limit of Object.keys(counts) as (keyof typeof counts)[])
      if (counts[limit] > limits[limit]) return over[limit];
    for (const child of content) {
      const message = check(child, depth);
      if (message) return message;
    }
  }

  for (const [block, node] of nodes.entries()) {
    const message = check(node, 0);
    if (message) return { message, block };
  }
}

/** Says what is too large in rich text. Whatever passes can be written as a file and read again. */
export const limitFault = (nodes: RichNode[]) => overLimit(nodes)?.message;
