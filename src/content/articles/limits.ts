import type { Nodes } from 'mdast';
import type { Report } from '../fault';

// These are limited because the Markdown parser takes quadratic time in lines, markup characters and nesting.
const mostLines = 5000;
const mostMarks = 2000;
const tooDeep = /^(?:[ \t]*(?:>|[-*+] |\d{1,9}[.)] )){21}|^[ \t]{100,}[-*+\d]/;

export const tooNested = 'this has too many lists, quotations or components inside one another. Take some levels out';

/** Refuses at once a body that would keep the parser busy for many seconds. */
export function withinLimits(lines: string[], report: Report): boolean {
  if (lines.length > mostLines) {
    report(`has more than ${mostLines} lines. Shorten it, or split it in two`);
    return false;
  }
  let marks = 0;
  return lines.every((text, index) => {
    marks = text.trim() ? marks + (text.match(/[*_~[\]<{`]/g)?.length ?? 0) : 0;
    const fault = tooDeep.test(text)
      ? tooNested
      : marks > mostMarks &&
        `this paragraph has more than ${mostMarks} marks such as * and [. Split it with a blank line`;
    if (fault) report(fault, { line: index + 1 });
    return !fault;
  });
}

/** Finds a node that is nested too deeply for the recursive steps that follow parsing. */
export function buriedIn(tree: Nodes): Nodes | undefined {
  let level = [tree];
  for (let depth = 0; depth < 60; depth++)
    level = level.flatMap((node): Nodes[] => ('children' in node ? node.children : []));
  return level[0];
}
