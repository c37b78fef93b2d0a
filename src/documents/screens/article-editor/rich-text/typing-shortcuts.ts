import { InputRule, inputRules, textblockTypeInputRule, wrappingInputRule } from 'prosemirror-inputrules';
import type { Mark } from 'prosemirror-model';
import { isSafeLink } from '../../../../content/fields';
import { marks, nodes } from './document';

const outsideCode = { inCodeMark: false };

/** Whether a backtick before the match has begun some code, which stays as it is typed. */
const isInOpenCode = ({ input = '', index }: RegExpMatchArray) => input.slice(0, index).split('`').length % 2 === 0;

/** Turns words between two signs into marked words. The pattern's groups are the opening sign and the words. */
const markRule = (pattern: RegExp, marksFor: (match: RegExpMatchArray) => Mark[]) =>
  new InputRule(
    pattern,
    ({ tr }, match, start, end) => {
      const [, opening = '', words = ''] = match;
      const added = marksFor(match);
      const wordsEnd = start + opening.length + words.length;
      // Text that arrives in one piece, as from dictation, is not in the document yet.
      if (!added.length || isInOpenCode(match) || wordsEnd > end) return null;
      tr.delete(wordsEnd, end).delete(start, start + opening.length);
      for (const mark of added) tr.addMark(start, start + words.length, mark);
      for (const mark of added) tr.removeStoredMark(mark);
      return tr;
    },
    outsideCode,
  );

const [bold, italic] = [marks.bold.create(), marks.italic.create()];
const emphasis = [[italic], [bold], [bold, italic]];

const everywhere = [
  // The opening sign must begin a word, and words must not be wildcards, so `2*3*4` and `*.exe,*.dll` stay as typed.
  // Underscores are never a shortcut, because names such as `__init__.py` have them.
  markRule(
    /(?<=^|[\s(“"])(\*{1,3})([\p{L}\p{N}](?:[^*]*[^\s*,;/\\-])?)\1$/u,
    ([, sign = '']) => emphasis[sign.length - 1] ?? [],
  ),
  markRule(/(?<!`)(`)([^`\ufffc]+)`$/, () => [marks.code.create()]),
  markRule(/(?<!!)(\[)([^[\]]+)\]\(([^\s()]+)\)$/, ([, , , href = '']) =>
    isSafeLink(href) ? [marks.link.create({ href })] : [],
  ),
  wrappingInputRule(/^[-*+] $/, nodes.bulletList),
  wrappingInputRule(
    /^(\d{1,3})\. $/,
    nodes.numberedList,
    ([, start]) => ({ start: Number(start) }),
    ([, start], list) => list.attrs.start + list.childCount === Number(start),
  ),
  wrappingInputRule(/^> $/, nodes.quote),
  new InputRule(/^(---|\*\*\*|___) $/, ({ doc, tr }, _, start, end) =>
    doc.resolve(start).parent.type === nodes.paragraph
      ? tr.delete(start, end).insert(start - 1, nodes.rule.create())
      : null,
  ),
];

const heading = textblockTypeInputRule(/^(#{2,4}) $/, nodes.heading, ([, signs = '']) => ({ level: signs.length }));

const placeholderRule = (known: Set<string>) =>
  new InputRule(
    /(?<!\{)\{([\w.]+)\}$/,
    ({ doc, tr }, match, start, end) => {
      const [, key = ''] = match;
      if (!known.has(key) || isInOpenCode(match)) return null;
      return tr.replaceWith(start, end, nodes.placeholder.create({ key }, null, doc.resolve(end).marks()));
    },
    outsideCode,
  );

export const typingShortcuts = (placeholders: Set<string>, hasHeadings: boolean) =>
  inputRules({ rules: [...everywhere, placeholderRule(placeholders), ...(hasHeadings ? [heading] : [])] });
