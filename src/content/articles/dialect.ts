import type { Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mdxExpressionFromMarkdown } from 'mdast-util-mdx-expression';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { htmlFlow, htmlText } from 'micromark-core-commonmark';
import { gfm } from 'micromark-extension-gfm';
import { mdxExpression } from 'micromark-extension-mdx-expression';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import { over } from '../rich-text/limit-fault';
import { components } from './components';
import { foreignAt, foreignStarts, matchAt } from './foreign-syntax';
import { mostMarks } from './limits';
import { type Dialect, Refusal } from './syntax';

type Extension = NonNullable<Options['extensions']>[number];
type Construct = typeof htmlText;

const blockNames = [...components.keys()].join('|');
const tagNamed = (names: string) => new RegExp(`<(/\\s*)?(${names})[\\s/>]`, 'y');
const ourTag = tagNamed(`${blockNames}|Name|Claim|Node`);
const formerTag = tagNamed(`${blockNames}|Name|Claim|br`);
/** A block's tag, unless part of a sentence follows on its line: between blocks, spaces are not kept. */
const blockTag = new RegExp(
  `(?![^\\n]*> *(?:\\{(?!/\\*)|\\{[^\\n]*\\} *</|<(?!/?(?:${blockNames})\\b)))${tagNamed(blockNames).source}`,
  'y',
);
const placeholderOrNote = /\{\s*(\/\*|[A-Za-z][\w.]*\s*\})|\{\{[A-Za-z][\w.]*\}\}/y;
const noteAlone = /\{\s*\/\*[^}]*\}[ \t]*$/my;
const htmlTag = /<\/?[A-Za-z]|<!--/y;
const commentAlone = /<!--(?:(?!-->|<!--)[\s\S])*(?:-->[ \t]*$|<!--)/my;

/** The parser's settings for one source. `report` hears of syntax that is another tool's. */
export function parserOptions(
  source: string,
  { mdx, tagsAreText }: Dialect,
  report: (message: string, line: number) => void,
): Options {
  /** Lets a construct begin only where the pattern matches. Elsewhere its `<` or `{` is text. */
  const onlyAt = (pattern: RegExp, construct: Construct): Construct => ({
    ...construct,
    tokenize(effects, ok, nok) {
      return matchAt(pattern, source, this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  });

  const restrict = ({ flow, text }: Extension, mark: string, inFlow: RegExp, inText: RegExp): Extension => {
    const code = mark.charCodeAt(0);
    return {
      flow: { [code]: onlyAt(inFlow, flow?.[code] as Construct) },
      text: { [code]: onlyAt(inText, text?.[code] as Construct) },
    };
  };

  /** A construct that never matches. It looks at the characters that the parser meets outside code and escapes. */
  const watch = (
    characters: string,
    look: (at: { offset: number; line: number }, block: object) => void,
  ): Extension => {
    const construct: Construct = {
      tokenize(_effects, _ok, nok) {
        look(this.now(), this);
        return nok;
      },
    };
    return { text: Object.fromEntries([...characters].map((character) => [character.charCodeAt(0), construct])) };
  };

  const marks = new WeakMap<object, number>();
  const countMarks = watch('*_~[]<{`', ({ offset, line }, block) => {
    // An underscore inside a word marks nothing.
    if (matchAt(/(?<=[a-z\d])_[a-z\d]/iy, source, offset)) return;
    const count = (marks.get(block) ?? 0) + 1;
    if (count > mostMarks) throw new Refusal(over.paragraphRuns, line);
    marks.set(block, count);
  });

  const findForeign = watch(foreignStarts, ({ offset, line }) => {
    const message = foreignAt(source, offset);
    if (message) report(message, line);
  });

  const html: Extension = {
    flow: { 60: onlyAt(commentAlone, { ...htmlFlow, name: 'comment' }) },
    text: { 60: onlyAt(htmlTag, { ...htmlText, name: 'tag' }) },
  };
  const ours = [
    tagsAreText ? restrict(mdxJsx(), '<', formerTag, formerTag) : restrict(mdxJsx(), '<', blockTag, ourTag),
    restrict(mdxExpression(), '{', tagsAreText ? placeholderOrNote : noteAlone, placeholderOrNote),
  ];
  const disabled = ['htmlFlow', 'htmlText', ...(mdx ? ['codeIndented'] : []), ...(tagsAreText ? [] : ['wwwAutolink'])];
  return {
    // The last extension is tried first.
    extensions: [
      // One tilde is text, as in `5~10` and `PROGRA~1`.
      gfm({ singleTilde: false }),
      ...(tagsAreText ? [] : [html]),
      ...(mdx ? ours : []),
      ...(tagsAreText ? [] : [findForeign]),
      countMarks,
      { disable: { null: disabled } },
    ],
    mdastExtensions: [
      // GFM's transform links addresses after their escapes are read, so none could be left unlinked.
      gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
      mdxJsxFromMarkdown(),
      mdxExpressionFromMarkdown(),
    ],
  };
}
