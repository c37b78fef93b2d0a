import type { Nodes } from 'mdast';
import { limits } from '../limits';
import { over } from '../rich-text/limit-fault';
import { Refusal } from './syntax';
import type { TableRow } from './tidy-markdown';
import { type Construct, type Extension, watch, watchText } from './watch';

// The Markdown parser takes quadratic time in lines, cells, marks and nesting, so a file that cannot be within
// `limits` is refused before that work. Each bound here allows for all that the writer makes of text within them.

/** A component takes two lines of tags and two blank ones. */
export const mostLines = (limits.lines + 1) * 4;

/** A run of text may open and close each of its marks. */
const mostMarks = limits.paragraphRuns * 16;
const mostMarksInAll = limits.fileCharacters / 10;

const mostParagraphLines = 500;

const tooDeep = new RegExp(`^(?:[ \\t]*(?:>|[-*+] |\\d{1,9}[.)] )){${limits.nesting + 1}}|^[ \\t]{250,}[-*+\\d]`);

export function checkNesting(text: string, line: number) {
  if (tooDeep.test(text)) throw new Refusal(over.nesting, line);
}

/** Returns a function that adds up the rows of a file's tables, and throws at the first that is over a limit. */
export function tableCounter() {
  const seen = { start: 0, rows: 0, cells: 0 };
  return ({ line, cells, isFirst }: TableRow) => {
    if (isFirst) Object.assign(seen, { start: line, rows: 0 });
    seen.cells += cells;
    if (cells > limits.tableColumns) throw new Refusal(over.tableColumns, line);
    if (++seen.rows > limits.tableRows) throw new Refusal(over.tableRows, seen.start);
    if (seen.cells > limits.tableCells) throw new Refusal(over.tableCells, seen.start);
  };
}

/** Counts the parser's own cells too, because `tableCounter` can be wrong about where a block of code ends. */
export function limitCells(gfm: Extension): Extension {
  const [table] = [gfm.flow?.null].flat() as [Construct];
  const resolveAll: Construct['resolveAll'] = (events, parser) => {
    const bars = events.filter(([step, { type }]) => step === 'enter' && String(type) === 'tableCellDivider');
    if (bars.length > limits.tableCells * 4) throw new Refusal(over.tableCells, bars[0]?.[1].start.line);
    return table.resolveAll?.(events, parser) ?? events;
  };
  return { ...gfm, flow: { ...gfm.flow, null: { ...table, resolveAll } } };
}

/** Stops the parser in a paragraph with too many marks or lines, before it starts to pair or join them. */
export function limitParagraphs(source: string): Extension {
  const marks = new WeakMap<object, number>();
  let inAll = 0;
  const countMarks = watchText('*_~[]<{`', (parser) => {
    const { offset, line } = parser.now();
    // An underscore inside a word marks nothing.
    if (/^[a-z\d]_[a-z\d]$/i.test(source.slice(offset - 1, offset + 2))) return;
    const count = (marks.get(parser) ?? 0) + 1;
    if (count > mostMarks) throw new Refusal(over.paragraphRuns, line);
    if (++inAll > mostMarksInAll) throw new Refusal(over.markup, line);
    marks.set(parser, count);
  });
  const paragraph = { first: 0, last: -1 };
  const countLines = watch((parser) => {
    const { line } = parser.now();
    // The parser asks of each further line whether it interrupts the paragraph.
    if (!parser.interrupt) return;
    if (line > paragraph.last + 1) paragraph.first = line - 1;
    paragraph.last = line;
    if (line - paragraph.first > mostParagraphLines)
      throw new Refusal(
        `this paragraph has more than ${mostParagraphLines} lines. Split it with a blank line`,
        paragraph.first,
      );
  });
  return { ...countMarks, flow: { null: countLines } };
}

/** Finds a node that is nested too deeply for the recursive steps that follow parsing. */
export function buriedIn(tree: Nodes): Nodes | undefined {
  let level = [tree];
  for (let depth = 0; depth < 60; depth++)
    level = level.flatMap((node): Nodes[] => ('children' in node ? node.children : []));
  return level[0];
}
