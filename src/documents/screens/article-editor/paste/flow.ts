import { Fragment, type Mark, Node } from 'prosemirror-model';
import { richText } from '../../../../content/rich-text/schema';
import { codeBlockOf } from './code';
import { type Format, marksOf } from './format';
import { type Item, nestItems } from './lists';
import { checkLimit } from './size';

interface Run {
  text: string;
  marks: Mark[];
}

const isBlank = ({ text }: Run) => !text.trim();
const isCode = ({ marks }: Run) => marks.some(({ type }) => type.name === 'code');
const hasMeaning = ({ marks }: Run) => marks.some(({ type }) => /link|script|strike/.test(type.name));
const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('');

/** Makes inline nodes of text, where a new line is a line break. */
export const inlineOf = (text: string, marks: readonly Mark[] = []) =>
  text
    .split(/(\n)/)
    .flatMap((part) => (part === '\n' ? richText.node('lineBreak') : part ? richText.text(part, marks) : []));

/** Drops the spaces that a browser would not show: those at the ends of a line, and all but one in a row. */
function trim(runs: Run[]): Node[] {
  const nodes: Node[] = [];
  let gap: Run | undefined;
  for (const { text, marks } of runs)
    for (const [part] of text.matchAll(/\s+|\S+(?:[ \u00a0]\S+){0,1000}/g)) {
      if (part.trim()) {
        if (gap && nodes.length) for (const node of inlineOf(gap.text, gap.marks)) nodes.push(node);
        nodes.push(richText.text(part, marks));
        gap = undefined;
      } else {
        const lines = ((gap?.text ?? '') + part).replace(/[^\n]/g, '').slice(0, 2);
        gap = { text: lines || (gap || part !== '\u00a0' ? ' ' : part), marks: gap?.marks ?? marks };
      }
    }
  return nodes;
}

/** Gathers the text and the blocks of one container, such as a cell, in the order that they are read. */
export class Flow {
  private entries: (Node | Item)[] = [];
  private runs: Run[] = [];
  private format: Format = {};
  /** Paragraphs that are all in a monospace font. Two lines or more of them are a code block. */
  private code: Run[][] = [];

  /** Whether the latest picture was left out, so that its caption must not go to the one before. */
  lostPicture = false;

  addText(text: string, format: Format) {
    if (text.trim()) this.format = format;
    // Spaces that only lay out the HTML must not indent a line of code.
    const atSpace = /^$|[ \n]$/.test(this.runs.at(-1)?.text.slice(-1) ?? '');
    const shown = !format.keepsLines && atSpace ? text.replace(/^ /, '') : text;
    if (shown) this.runs.push({ text: shown, marks: marksOf(format) });
  }

  add(entry: Node | Item) {
    this.endParagraph();
    this.endCode();
    this.entries.push(entry);
  }

  endParagraph() {
    checkLimit('lines', this.entries.length);
    const { runs, format } = this;
    this.runs = [];
    if (runs.every(isBlank)) {
      if (runs.length && this.code.length) this.code.push([]);
      return;
    }
    if (format.heading === undefined && runs.every((run) => isBlank(run) || (isCode(run) && !hasMeaning(run)))) {
      this.code.push(runs);
      return;
    }
    this.endCode();
    const last = this.entries.at(-1);
    const content = Fragment.from(trim(runs));
    const caption =
      format.caption && !this.lostPicture && !runs.some(hasMeaning) && textOf(runs).replace(/\s+/g, ' ').trim();
    if (caption && !/^table\b/i.test(caption) && last instanceof Node && last.attrs.caption === '') {
      this.entries.splice(-1, 1, last.type.create({ ...last.attrs, caption }));
    } else if (format.heading === undefined) this.entries.push(richText.node('paragraph', null, content));
    else this.entries.push(richText.node('heading', { level: format.heading }, content));
  }

  private endCode() {
    const [first] = this.code;
    if (!first) return;
    const text = this.code.map((runs) => textOf(runs).replace(/\n$/, '')).join('\n');
    this.entries.push(text.trim().includes('\n') ? codeBlockOf(text) : richText.node('paragraph', null, trim(first)));
    this.code = [];
  }

  finish(): Node[] {
    this.endParagraph();
    this.endCode();
    return nestItems(this.entries);
  }
}
