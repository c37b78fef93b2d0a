import type { Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Report } from '../fault';
import { over } from '../rich-text/limit-fault';
import { components } from './components';
import { parserOptions } from './dialect';
import { buriedIn, checkNesting, mostLines, tableCounter } from './limits';
import { type Dialect, Refusal, walkMarkdown } from './syntax';
import { tidyMarkdown } from './tidy-markdown';
import { hideTypedMarks, restoreTypedMarks } from './typed-marks';

const programCode = /^(import\s.*\sfrom\s+['"]|import\s+['"]\S+['"];?$|export\s+(const \w+ =|default function))/;

/** Puts a parser error in words that a writer understands. */
function explain(error: Error & { line?: number; source?: string; ruleId?: string }): Refusal {
  const { message, source, ruleId } = error;
  if (error instanceof Refusal) return error;
  if (error instanceof RangeError) return new Refusal(over.nesting);
  if (!source) throw error;
  const [, name, openedAt] = [...message.matchAll(/`<\/?(\w+)>`(?: \((\d+):)?/g)].at(-1) ?? [];
  const refusal = (message: string) => new Refusal(message, Number(openedAt) || error.line);
  if (source.includes('expression')) return refusal('this {/* note is never closed. End it with */}');
  if (ruleId === 'unexpected-closing-slash') return refusal('this closes a component that is not open');
  if (!name || source.startsWith('micromark'))
    return refusal(
      'write this component as <Note title="Words">, with straight double quotes around each value and &quot; for one inside it. To show a <, write \\<',
    );
  if (components.get(name)?.empty ?? !components.has(name))
    return refusal(`<${name}> holds nothing; close it with "/>"`);
  return refusal(`<${name}> is not closed. Put </${name}> on the same line, or give each of the two a line of its own`);
}

/**
 * Parses the lines of a body without evaluating anything. `above` is the number of the file's lines before them, so
 * that positions and faults are those of the file.
 */
export function parseMarkdown(lines: string[], above: number, dialect: Dialect, report: Report) {
  let inFile = (line: number) => above + line;
  const reportLine = (message: string, line?: number) => report(message, { line: line && inFile(line) });
  try {
    if (lines.length > mostLines) throw new Refusal(over.lines, mostLines);
    const tidied = tidyMarkdown(lines, { line: checkNesting, row: dialect.tagsAreText ? undefined : tableCounter() });
    const source = hideTypedMarks(tidied.flat().join('\n'));
    // `tidyMarkdown` adds lines, so line numbers are mapped back.
    const origins = tidied.flatMap((own, index) => own.map(() => index + 1));
    inFile = (line) => above + (origins[line - 1] ?? lines.length);

    const tree: Root = fromMarkdown(source, parserOptions(source, dialect, reportLine));
    const buried = buriedIn(tree);
    if (buried) throw new Refusal(over.nesting, buried.position?.start.line);
    walkMarkdown(tree, (node) => {
      if (!node.position) return;
      const { start, end } = node.position;
      const written = () => source.slice(start.offset, end.offset);
      if (!dialect.tagsAreText) {
        if (dialect.mdx && node.type === 'paragraph' && programCode.test(written()))
          reportLine(
            'an article runs no code, and components need no import. Remove this, or put it between lines of ```',
            start.line,
          );
        if (node.type === 'text' && /(?<!\\)<!--/.test(written()))
          reportLine('this comment does not end in its paragraph. Give <!-- and --> a line each', start.line);
      }
      node.position = { start: { ...start, line: inFile(start.line) }, end };
    });
    restoreTypedMarks(tree);
    return tree;
  } catch (error) {
    const { message, line } = explain(error as Error);
    reportLine(message, line);
  }
}
