import { limits } from '../limits';
import { type RichNode, richText } from './schema';
import { holdsText } from './walk';

const moreThan = (limit: keyof typeof limits) => `more than ${limits[limit].toLocaleString('en')}`;

/** What to say of each limit. */
export const over = {
  characters: `this text has ${moreThan('characters')} characters. Shorten it, or split it in two`,
  lines: `this text has ${moreThan('lines')} paragraphs, list items, rows and lines of code. Shorten it, or split it in two`,
  runs: `this text has ${moreThan('runs')} changes of formatting. Shorten it, or split it in two`,
  markup: 'this text has too much formatting and punctuation to be kept as a file. Shorten it, or split it in two',
  paragraphRuns: 'this paragraph has too many links and changes of formatting. Split it in two',
  tableColumns: `this table has ${moreThan('tableColumns')} columns. Split it into narrower tables`,
  tableRows: `this table has ${moreThan('tableRows')} rows. Shorten it, or offer it as a file to download`,
  tableCells: `the tables have ${moreThan('tableCells')} cells in all. Shorten them, or offer them as a file to download`,
  nesting: 'this has too many lists, quotations or components inside one another. Take some levels out',
};

/** How far each kind of container may indent the lines inside it, in a file. */
const indents: Record<string, number> = { quote: 2, bulletList: 2, numberedList: 11, component: 2 };

/** The rest of a file is kept for the article's fields. */
const mostWritten = limits.fileCharacters * 0.7;

/** The characters that a file may have to hold as a reference, such as `&#92;`. */
const escaped = /[\\`*~[\]<>{|_&"'(:@!#^\uFFFD]|[^\S ]|www\./gi;

/** A node's own text, with its attributes and those of its marks. */
function ownText({ type, text = '', attrs, marks = [] }: RichNode): string {
  if (type === 'cell') return '';
  const values = [attrs, ...marks.map((mark) => mark.attrs)].flatMap((all) => Object.values(all ?? {}));
  return text + values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : value)).join('');
}

/** No node takes more than this many characters in a file, besides its children and its indentation. */
function writtenLength({ type, marks = [] }: RichNode, text: string): number {
  const tags = ['component', 'codeBlock', 'placeholder', 'comment'].includes(type) ? 110 : 16;
  return tags + 20 * marks.length + text.length + 9 * (text.match(escaped)?.length ?? 0);
}

/** The first limit that rich text is over, and the index of the top-level block at which it goes over. */
export function overLimit(nodes: RichNode[]): { message: string; block: number } | undefined {
  const total = { characters: 0, lines: 0, runs: 0, tableCells: 0 };
  let written = 0;

  function check(node: RichNode, nesting: number, indent: number): string | undefined {
    const { type, content = [] } = node;
    const text = ownText(node);
    const columns = type === 'table' ? content.reduce((most, row) => Math.max(most, row.content?.length ?? 0), 0) : 0;
    const runs = holdsText(node) ? content.length : 0;
    const codeLines = type === 'codeBlock' ? content.map(ownText).join('').split('\n').length : 0;
    const lines = codeLines + Number(type === 'row' || Boolean(richText.nodes[type]?.isInGroup('block')));
    total.characters += text.length;
    total.lines += lines;
    total.runs += Math.max(0, runs - 1);
    total.tableCells += columns * content.length;
    const depth = nesting + Number(type in indents);
    const own = { tableColumns: columns, tableRows: columns && content.length, paragraphRuns: runs, nesting: depth };
    const counts = { ...own, ...total };
    for (const limit of Object.keys(counts) as (keyof typeof counts)[])
      if (counts[limit] > limits[limit]) return over[limit];

    written += writtenLength(node, text) + 4 * lines * indent;
    if (written > mostWritten) return over.markup;
    for (const child of content) {
      const message = check(child, depth, indent + (indents[type] ?? 0));
      if (message) return message;
    }
  }

  for (const [block, node] of nodes.entries()) {
    const message = check(node, 0, 0);
    if (message) return { message, block };
  }
}

/** Says what is too large in rich text. Whatever passes can be written as a file and read again. */
export const limitFault = (nodes: RichNode[]) => overLimit(nodes)?.message;
