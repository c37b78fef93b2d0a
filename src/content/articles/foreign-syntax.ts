// Syntax of other publishing tools. Shown as text, it would not read as it does there, so it is refused by line.

const asText = (mark: string) => `To show it as text, write \\${mark} or put it inside backticks`;

const box = 'this box is another tool’s. Write it as <Note title="Words">…</Note> in an .mdx file, or as a quotation';

/** Each pattern is tried where Markdown reads text, at one of `foreignStarts`. */
const foreign: [RegExp, string][] = [
  [
    /\{\{[<%]|\{%/y,
    `this shortcode is another tool’s. Put a link, a picture, a <Video> or words in its place. ${asText('{')}`,
  ],
  [
    /\{\{-? *(?:(?:site|page|post|layout|include)\.|[.$][A-Za-z]|["'][^\n{}]{0,200}\|)|\{\{-? +\w[^\n{}]{0,200}\}\}/y,
    `this template variable is another tool’s. Put its value in its place. ${asText('{')}`,
  ],
  [
    /\{ ?[#.][A-Za-z][\w-]*(?: [^\n{}]{0,200})?\}(?= *#* *$)|\{:[^\n{}]{1,200}\}|(?<=[)\]])\{ ?(?:[#.][A-Za-z]|[\w-]+=)/my,
    `an anchor or a style in braces is not supported. Take it out: a heading’s anchor is made from its words. ${asText('{')}`,
  ],
  [/(?<=^[ >]{0,40})(?::::|(?:!!!|\?\?\?\+?) +[a-z])/my, box],
  [/(?<=> {0,3})\[![A-Za-z]+\](?!\()/y, box],
  [
    /(?<=[^\s\\]\^)\[[^\]\n]{0,200} [^\]\n]{1,200}\](?![([])/y,
    'footnotes are not supported; link the source in the sentence',
  ],
  [/(?<=^ {0,3})(?:\[\[?_?toc_?\]\]?) *$/imy, 'the page makes its own table of contents. Take this line out'],
  [/\[\[[A-Za-z][^[\]\n]{0,200}\]\](?!\()/y, `write this link as [its words](/its-address). ${asText('[')}`],
  [/(?<=^\*)\[[^\]\n]{1,99}\]: /my, 'abbreviations are not supported. Spell it out in the sentence'],
  [/(?<=^ {0,3})\$\$/my, `formulas are not supported. Use a picture, or <sup> and <sub>. ${asText('$')}`],
];

export const foreignStarts = '{[:!?$';

export function matchAt(pattern: RegExp, source: string, offset: number) {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

/** What to say of the syntax that begins at this offset, if it is another tool's. */
export const foreignAt = (source: string, offset: number) =>
  foreign.find(([pattern]) => matchAt(pattern, source, offset))?.[1];
