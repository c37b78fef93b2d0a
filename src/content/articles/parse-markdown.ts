import type { Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mdxExpressionFromMarkdown } from 'mdast-util-mdx-expression';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { gfm } from 'micromark-extension-gfm';
import { mdxExpression } from 'micromark-extension-mdx-expression';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import type { Report } from '../fault';
import { components } from './components';
import { buriedIn, tooNested, withinLimits } from './limits';
import { walk } from './syntax';
import { tidyMarkdown } from './tidy-markdown';
import { hideTypedMarks, restoreTypedMarks } from './typed-marks';
import { showUncitedDefinitions } from './uncited-definitions';

type Extension = NonNullable<Options['extensions']>[number];

const names = [...components.keys()];
const componentTag = new RegExp(`<(/\\s*)?(${names.join('|')})[\\s/>]`, 'y');
const otherTag = /<\/?([A-Za-z][\w-]*)(\s[^<>]{0,500})?\/?>|<!--/y;
const placeholderOrNote = /\{\s*(\/\*|[A-Za-z][\w.]*\s*\})|\{\{[A-Za-z][\w.]*\}\}/y;
const programCode = /^(import\s.*\sfrom\s+['"]|import\s+['"]\S+['"];?$|export\s+(const \w+ =|default function))/;

/** Lets an extension's syntax begin only where `applies` says so. Elsewhere its `<` or `{` is text. */
function onlyWhere(extension: Extension, applies: (at: { offset: number; line: number }) => boolean): Extension {
  for (const construct of [extension.flow, extension.text].flatMap((kind) => Object.values(kind ?? {}).flat())) {
    if (!construct) continue;
    const { tokenize } = construct;
    construct.tokenize = function (effects, ok, nok) {
      return applies(this.now()) ? tokenize.call(this, effects, ok, nok) : nok;
    };
  }
  return extension;
}

/** One tilde is text, as in `5~10` and `PROGRA~1`. */
const gfmSyntax = () => gfm({ singleTilde: false });

const parsePlain = (source: string) =>
  fromMarkdown(source, {
    extensions: [gfmSyntax(), { disable: { null: ['htmlFlow', 'htmlText'] } }],
    mdastExtensions: [gfmFromMarkdown()],
  });

function parseMdx(source: string, report: Report): Root {
  function matchAt(pattern: RegExp, offset: number) {
    pattern.lastIndex = offset;
    return pattern.exec(source);
  }
  const strangers = new Map<number, string>();
  const tags = onlyWhere(mdxJsx(), ({ offset, line }) => {
    if (matchAt(componentTag, offset)) return true;
    const tag = matchAt(otherTag, offset);
    if (tag) strangers.set(line, tag[1] ?? '');
    return false;
  });
  const braces = onlyWhere(mdxExpression(), ({ offset }) => Boolean(matchAt(placeholderOrNote, offset)));
  const tree = fromMarkdown(source, {
    extensions: [gfmSyntax(), tags, braces, { disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] } }],
    mdastExtensions: [gfmFromMarkdown(), mdxJsxFromMarkdown(), mdxExpressionFromMarkdown()],
  });
  for (const [line, name] of strangers) {
    const notComponent = `<${name}> is not a component. To show it, write \\< or put it inside backticks. The components are ${names.join(', ')}`;
    report(name ? notComponent : 'write a note to yourself as {/* note */}, not between <!-- and -->', { line });
  }
  for (const { type, position } of tree.children)
    if (type === 'paragraph' && programCode.test(source.slice(position?.start.offset, position?.end.offset)))
      report('an article runs no code, and components need no import. Remove this, or put it between lines of ```', {
        line: position?.start.line,
      });
  return tree;
}

/** Reports a parser error in words that a writer understands. */
function explain(error: Error & { line?: number; source?: string; ruleId?: string }, report: Report) {
  const { message, source, ruleId } = error;
  if (error instanceof RangeError) return report(tooNested);
  if (!source) throw error;
  const [, name, openedAt] = [...message.matchAll(/`<\/?(\w+)>`(?: \((\d+):)?/g)].at(-1) ?? [];
  const place = { line: Number(openedAt) || error.line };
  if (source.includes('expression')) return report('this {/* note is never closed. End it with */}', place);
  if (ruleId === 'unexpected-closing-slash') return report('this closes a component that is not open', place);
  if (!name || source.startsWith('micromark'))
    return report(
      'write this component as <Note title="Words">, with straight double quotes around each value and &quot; for one inside it. To show a <, write \\<',
      place,
    );
  if (components.get(name)?.empty) return report(`<${name}> holds nothing; close it with "/>"`, place);
  report(`<${name}> is not closed. Put </${name}> on the same line, or give each of the two a line of its own`, place);
}

/** Parses an article's body without evaluating anything: `.mdx` adds only our components, placeholders and comments. */
export function parseMarkdown(lines: string[], format: 'md' | 'mdx', report: Report): Root | undefined {
  if (!withinLimits(lines, report)) return;
  const tidied = tidyMarkdown(lines);
  const source = hideTypedMarks(tidied.flat().join('\n'));
  // `tidyMarkdown` adds lines, so line numbers are mapped back to those of the file.
  const origins = tidied.flatMap((own, index) => own.map(() => index + 1));
  const inFile = (line: number) => origins[line - 1] ?? lines.length;
  const reportInFile: Report = (message, place) => report(message, place?.line ? { line: inFile(place.line) } : place);
  try {
    const tree = format === 'md' ? parsePlain(source) : parseMdx(source, reportInFile);
    const buried = buriedIn(tree);
    if (buried) {
      reportInFile(tooNested, { line: buried.position?.start.line });
      return;
    }
    walk(tree, (node) => {
      if (!node.position) return;
      const { start, end } = node.position;
      node.position = { start: { ...start, line: inFile(start.line) }, end: { ...end, line: inFile(end.line) } };
    });
    restoreTypedMarks(tree);
    showUncitedDefinitions(tree);
    return tree;
  } catch (error) {
    explain(error as Error, reportInFile);
  }
}
