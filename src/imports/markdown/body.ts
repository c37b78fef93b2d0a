import { Refusal } from '../../content/articles/syntax';
import { limits } from '../../content/limits';
import { over } from '../../content/rich-text/limit-fault';
import { escapeHtml } from '../posts/html';
import type { Post } from '../posts/post';
import { attributes, liquid, withoutRawMarks } from './liquid';
import { asShownThere, survey, toHtml } from './markdown';
import { importedFile, mdx } from './mdx';
import { shortcodes, showShortcodes } from './shortcodes';
import type { Rewrite, Rule } from './templates';

const common: Rule[] = [
  [
    /<!--/y,
    (_, { until, comment }) => {
      const words = until(/-->|$/g) ?? '';
      return /^\s*more\s*$/i.test(words) ? '' : comment(words);
    },
  ],
  [/\$\$[^$]{1,5000}\$\$|:::.*/y, ([source = ''], { todo }) => todo(source)],
  [
    /(?<=> ?)\[!([A-Z])([A-Z]+)\][+-]?/iy,
    ([, first = '', rest = '']) => `**${first.toUpperCase()}${rest.toLowerCase()}:**`,
  ],
];

const starts = /\{|<!--|\$\$|^:::|\[!|^[*+-] (?=.*\n\{: ?toc)/gm;
const mdxStarts = new RegExp(`${starts.source}|<|^(?:import|export) `, 'gm');

/** Text that was shown as it is written: Liquid's raw blocks, and code in HTML. */
const verbatim = /\{%-? *raw *-?%\}[\s\S]*?(?:\{%-? *endraw *-?%\}|$)|<(pre|code)[\s>][\s\S]*?(?:<\/\1>|$)/g;

/** Finished HTML waits outside the Markdown, and its number stands between two characters that no text may use. */
const held = /(?:\uFDD0|%EF%B7%90)(\d+)(?:\uFDD1|%EF%B7%91)/g;

type Context = Pick<Rewrite, 'fields' | 'isJekyll' | 'base' | 'addressOf'>;

/** Turns a post's text into HTML. `format` is its file's extension. */
export function readBody(written: string, format: string, context: Context): Pick<Post, 'html' | 'notes'> {
  const text = written.replace(/[\uFDD0\uFDD1]/g, '');
  // Tags and addresses take room too, and a picture may be written out in the text.
  if (text.replace(/;base64,[\w+/=]+/g, '').length > limits.characters * 2) throw new Refusal(over.characters);
  const isMdx = format === 'mdx';
  const { code, unused } = format === 'html' ? { code: [], unused: [] } : survey(text, isMdx);
  const isCode = new Uint8Array(text.length);
  for (const { start, end } of code) isCode.fill(1, start, end);
  // A raw block may begin or end inside code, but a mention of <pre> there begins nothing.
  const masked = text.replace(/</g, (mark, offset: number) => (isCode[offset] ? ' ' : mark));
  for (const { 0: shown, index } of masked.matchAll(verbatim)) isCode.fill(1, index, index + shown.length);

  const leftOut = new Set<string>();
  const pieces: { html: string; source?: string }[] = [];
  const hold = (piece: (typeof pieces)[number]) => `\uFDD0${pieces.push(piece) - 1}\uFDD1`;
  const neverClosed = new Set<string>();
  let position = 0;
  const rewrite: Rewrite = {
    ...context,
    imported: new Map(
      [...text.matchAll(importedFile)].flatMap(({ 1: name = '', 2: path = '', index }) =>
        isCode[index] ? [] : [[name, path]],
      ),
    ),
    html: (html) => hold({ html }),
    todo: (source) => hold({ html: `<x-todo>${escapeHtml(source)}</x-todo>`, source }),
    comment(words) {
      const short = words
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/^(.{200}).+/u, `$1… (${words.length} characters in all)`);
      return short && rewrite.leaveOut(`A comment was left out: “${short}”`);
    },
    leaveOut(what) {
      leftOut.add(what);
      return '';
    },
    until(closing) {
      closing.lastIndex = position;
      const found = !neverClosed.has(closing.source) && closing.exec(text);
      if (!found) return void neverClosed.add(closing.source);
      const inside = text.slice(position, found.index);
      position = closing.lastIndex;
      return inside;
    },
  };

  const rules = isMdx
    ? [...common, ...shortcodes, ...attributes, ...mdx]
    : [...common, ...shortcodes, ...liquid, ...attributes];
  const asShown = (part: string) => (isMdx ? part : withoutRawMarks(showShortcodes(part)));
  let [markdown, copied, tried] = ['', 0, 0];
  for (const { index } of text.matchAll(isMdx ? mdxStarts : starts)) {
    if (index < copied || isCode[index] || text[index - 1] === '\\') continue;
    if (++tried > limits.runs) throw new Refusal(over.markup);
    for (const [pattern, replace] of rules) {
      pattern.lastIndex = index;
      const match = pattern.exec(text);
      position = pattern.lastIndex;
      const replacement = match ? replace(match, rewrite) : undefined;
      if (replacement === undefined) continue;
      markdown += asShown(text.slice(copied, index)) + replacement;
      copied = position;
      break;
    }
  }
  markdown += asShown(text.slice(copied));

  const pieceAt = (number: string) => pieces[+number] ?? { html: '' };
  const html = (format === 'html' ? markdown : asShownThere(toHtml(markdown, isMdx), context.isJekyll))
    // What stands in an address cannot be marked there, so it is marked before the link or picture.
    .replace(/<[a-z][^<>]*>/gi, (tag) => {
      const todos = [...tag.matchAll(held)].map(([, number = '']) => pieceAt(number)).filter(({ source }) => source);
      const asText = (_: string, number: string) =>
        escapeHtml(pieceAt(number).source ?? '') || pieceAt(number).html.replace(/<[^>]*>/g, '');
      return todos.map(({ html }) => html).join('') + tag.replace(held, asText);
    })
    .replace(/<p>\uFDD0(\d+)\uFDD1<\/p>/g, (all, number) =>
      /^<(pre|figure|iframe)/.test(pieceAt(number).html) ? all.slice(3, -4) : all,
    )
    .replace(held, (_, number) => pieceAt(number).html)
    .replace(/<(h[1-6])>([^\n]{0,1000}?) ?<!--#([\w:-]+)-->/g, '<$1 id="$3">$2')
    .replace(/<!--#[\w:-]+-->/g, '');

  if (unused.length) leftOut.add(`These links or footnotes were defined but not used: ${unused.join(', ')}.`);
  const notes: Post['notes'] = [...leftOut].map((what) => ({ outcome: 'left out', what }));
  if (html.includes('<section data-footnotes'))
    notes.push({ outcome: 'changed', what: 'Its footnotes became a numbered list at the end.' });
  return { html, notes };
}
