import { type DOMOutputSpec, Schema } from 'prosemirror-model';

/** A node of rich text as it is stored: ProseMirror's JSON for the schema below. */
export interface RichNode {
  type: string;
  attrs?: Record<string, unknown>;
  content?: RichNode[];
  marks?: { type: string; attrs?: Record<string, unknown> }[];
  text?: string;
}

const text = { default: '', validate: 'string' };
const element = (tag: string) => ({ toDOM: (): DOMOutputSpec => [tag, 0] });

/**
 * Everything that rich text can hold. The editor and the server use this one schema, so the editor can show nothing
 * that cannot be stored. It has no rules for parsing HTML, because `readPasted` reads every paste.
 */
export const richText = new Schema({
  nodes: {
    doc: { content: 'block+' },
    paragraph: { group: 'block', content: 'inline*', ...element('p') },
    heading: {
      group: 'block',
      content: 'inline*',
      defining: true,
      attrs: { level: { default: 2, validate: 'number' } },
      toDOM: ({ attrs }) => [`h${attrs.level}`, 0],
    },
    quote: { group: 'block', content: 'block+', defining: true, ...element('blockquote') },
    bulletList: { group: 'block', content: 'item+', ...element('ul') },
    numberedList: {
      group: 'block',
      content: 'item+',
      attrs: { start: { default: 1, validate: 'number' } },
      toDOM: ({ attrs }) => ['ol', { start: attrs.start }, 0],
    },
    item: { content: 'block+', defining: true, ...element('li') },
    // The first row is the heading. Every row has the same number of cells, and no cell is merged.
    table: { group: 'block', content: 'row+', isolating: true, toDOM: () => ['table', ['tbody', 0]] },
    row: { content: 'cell+', allowGapCursor: false, ...element('tr') },
    cell: {
      content: 'inline*',
      isolating: true,
      attrs: { align: text },
      toDOM: ({ attrs }) => ['td', { align: attrs.align || null }, 0],
    },
    codeBlock: {
      group: 'block',
      content: 'text*',
      marks: '',
      code: true,
      atom: true,
      isolating: true,
      attrs: { language: text },
      toDOM: () => ['pre', ['code', 0]],
    },
    rule: { group: 'block', toDOM: () => ['hr'] },
    picture: { group: 'block', attrs: { src: text, alt: text, caption: text }, toDOM: () => ['figure'] },
    // One of `components`. A holder such as Flow contains its parts, which are components too.
    component: {
      group: 'block',
      content: 'block*',
      atom: true,
      isolating: true,
      attrs: { name: text, props: { default: {} } },
      ...element('aside'),
    },
    // Text is always literal: braces, `<` and `www.` mean nothing in it.
    text: { group: 'inline' },
    lineBreak: { group: 'inline', inline: true, selectable: false, leafText: () => '\n', toDOM: () => ['br'] },
    placeholder: {
      group: 'inline',
      inline: true,
      attrs: { key: text },
      leafText: ({ attrs }) => `{${attrs.key}}`,
      toDOM: ({ attrs }) => ['span', { class: 'placeholder' }, `{${attrs.key}}`],
    },
    // A writer's note, which readers never see.
    comment: {
      group: 'inline',
      inline: true,
      attrs: { text },
      toDOM: ({ attrs }) => ['span', { class: 'comment' }, attrs.text],
    },
  },
  marks: {
    link: {
      attrs: { href: text, title: text },
      inclusive: false,
      toDOM: ({ attrs }) => ['a', { href: attrs.href }, 0],
    },
    bold: element('strong'),
    italic: element('em'),
    strike: element('del'),
    superscript: { excludes: 'superscript subscript', ...element('sup') },
    subscript: { excludes: 'superscript subscript', ...element('sub') },
    code: { code: true, ...element('code') },
  },
});
