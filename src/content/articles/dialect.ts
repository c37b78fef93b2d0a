import type { Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mdxExpressionFromMarkdown } from 'mdast-util-mdx-expression';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { htmlFlow, htmlText } from 'micromark-core-commonmark';
import { gfm } from 'micromark-extension-gfm';
import { mdxExpression } from 'micromark-extension-mdx-expression';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import { components } from './components';
import { foreignAt, foreignStarts, matchAt } from './foreign-syntax';
import { limitCells, limitParagraphs } from './limits';
import type { Dialect } from './syntax';
import { type Construct, type Extension, watchText } from './watch';

const blockNames = [...components.keys()].join('|');
const tagNamed = (names: string) => new RegExp(`<(/\\s*)?(${names})[\\s/>]`, 'y');
const ourTag = tagNamed(`${blockNames}|Name|Claim|Node`);
const formerTag = tagNamed(`${blockNames}|Name|Claim|br`);
/** A block's tag, unless part of a sentence follows on its line: between blocks, spaces are not kept. */
const blockTag = new RegExp(
  `(?![^\\n]*> *(?:\\{(?!/\\*[^{}\\n]*\\} *$)|<(?!/?(?:${blockNames})\\b)))${tagNamed(blockNames).source}`,
  'my',
);
const placeholderOrNote = /\{\s*(\/\*|[A-Za-z][\w.]*\s*\})|\{\{[A-Za-z][\w.]*\}\}/y;
const noteAlone = /\{\s*\/\*[^}]*\}[ \t]*$/my;
const htmlTag = /<\/?[A-Za-z]|<!--(?:(?!<!--)[\s\S])*?-->/y;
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

  const findForeign = watchText(foreignStarts, (parser) => {
    const { offset, line } = parser.now();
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
  // One tilde is text, as in `5~10` and `PROGRA~1`.
  const github = gfm({ singleTilde: false });
  const disabled = ['htmlFlow', 'htmlText', ...(mdx ? ['codeIndented'] : []), ...(tagsAreText ? [] : ['wwwAutolink'])];
  return {
    // The last extension is tried first.
    extensions: [
      ...(tagsAreText ? [github] : [limitCells(github), html]),
      ...(mdx ? ours : []),
      ...(tagsAreText ? [] : [findForeign, limitParagraphs(source)]),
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
