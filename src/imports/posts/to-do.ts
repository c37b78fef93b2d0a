import type { Data } from '../../content/data';
import { anyBlock } from '../../content/parts';
import { readDocument } from '../../content/read-content';
import type { RichNode } from '../../content/rich-text/schema';
import { perObject } from '../../lib/memo';
import { mapNodes, toDoIn } from './nodes';

/** Something in an imported document that only a person can settle. Those with one `group` are settled together. */
export interface ToDo {
  kind: 'alt text' | 'missing' | 'shortcode';
  /** A picture's address, a missing file's note, or a shortcode's name. */
  group: string;
  /** A picture's caption, or the note. */
  text: string;
  /** The words that follow a shortcode, which it may have hidden. */
  next?: string;
}

export function toDoOf(node: RichNode): ToDo | undefined {
  const { src, alt, caption = '' } = node.attrs ?? {};
  if (node.type === 'picture' && !alt) return { kind: 'alt text', group: `${src}`, text: `${caption}` };
  const text = toDoIn(node);
  if (text === undefined) return;
  if (/^(Picture|File) /.test(text)) return { kind: 'missing', group: text.replace(/ “.*/, ''), text };
  return { kind: 'shortcode', group: /[\w][\w./:-]*/.exec(text)?.[0].replace(/^end(?=\w)/, '') ?? text, text };
}

export const toDosIn = perObject((data: Data): ToDo[] => {
  const found: ToDo[] = [];
  mapNodes(data, (node) => {
    const toDo = toDoOf(node);
    const last = found.at(-1);
    if (toDo) found.push(toDo);
    else if (last?.kind === 'shortcode' && node.text?.trim()) last.next ??= node.text.slice(0, 200);
    return node;
  });
  return found;
});

const describeToDo = ({ kind, group, text }: ToDo) =>
  ({
    'alt text': `The picture ${group} needs alt text.`,
    missing: `${group}.`,
    shortcode: `${text} has no equivalent here.`,
  })[kind];

/** All that keeps an imported article from being published in bulk. It may lack a date, which publishing gives it. */
export function needsOf(file: string, data: Data): string[] {
  if (toDosIn(data).length || !file.startsWith('articles/')) return [...new Set(toDosIn(data).map(describeToDo))];
  const { faults } = readDocument(file, { published: '2000-01-01', ...data }, {}, anyBlock);
  return faults.map(({ field = [], message }) => `${field[0] === 'body' ? 'It' : `Its ${field[0]}`} ${message}.`);
}
