import type { Nodes } from 'mdast';
import { limits } from '../limits';
import { over } from '../rich-text/limit-fault';
import { Refusal } from './syntax';
import type { TableRow } from './tidy-markdown';

// The Markdown parser takes quadratic time in lines, cells, marks and nesting, so a file that cannot be within
// `limits` is refused before that work. Each bound here allows for all that the writer makes of text within them.

/** A component takes two lines of tags and two blank ones. */
export const mostLines = limits.lines * 4;

/** A run of text may open and close each of its marks. */
export const mostMarks = limits.paragraphRuns * 16;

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

/** Finds a node that is nested too deeply for the recursive steps that follow parsing. */
export function buriedIn(tree: Nodes): Nodes | undefined {
  let level = [tree];
  for (let depth = 0; depth < 60; depth++)
    level = level.flatMap((node): Nodes[] => ('children' in node ? node.children : []));
  return level[0];
}
