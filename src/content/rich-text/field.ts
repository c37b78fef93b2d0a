import { z } from 'zod';
import { checkBody } from '../articles/check-body';
import { wordsOf } from '../articles/fill-in';
import type { FieldPath } from '../fault';
import { link, list, paragraph } from '../fields';
import { limitFault } from './limit-fault';
import { normaliseRichText } from './normalise';
import { type Formatting, isTree, type RunningText } from './running-text';
import type { RichNode } from './schema';
import { linkOf, walk } from './walk';

interface Options {
  formatting?: Formatting;
  help?: string;
  max?: number;
  /** Placeholders that the site fills in as it shows the text. */
  slots?: string[];
}

const inParagraph = ['text', 'placeholder', 'lineBreak'];
export const simpleMarks = ['link', 'bold', 'italic'];

/** Whether a field that takes less than an article can hold this node. Its lists have one level. */
function fits({ type, marks = [], content = [] }: RichNode, formatting: Formatting) {
  if (type === 'item') return content.length === 1 && content[0]?.type === 'paragraph';
  if (type.endsWith('List')) return formatting === 'lists';
  return type === 'paragraph' || (inParagraph.includes(type) && marks.every(({ type }) => simpleMarks.includes(type)));
}

const address = link('Link');

function faultsOf(nodes: RichNode[], { formatting = 'marks', max = 5000, slots = [] }: Options) {
  const faults: { message: string; path?: FieldPath }[] = [];
  try {
    normaliseRichText(nodes);
  } catch {
    return [{ message: 'must be text' }];
  }
  const room = formatting === 'lists' ? 'bold, italic, links and lists of one level' : 'bold, italic and links';
  walk(nodes, (node, path) => {
    if (formatting !== 'article' && !fits(node, formatting)) faults.push({ message: `takes only ${room}`, path });
    const href = linkOf(node)?.attrs?.href;
    const [issue] = href === undefined ? [] : (address.safeParse(href).error?.issues ?? []);
    if (issue) faults.push({ message: `the link "${href}" ${issue.message}`, path });
  });
  if (faults.length) return faults.slice(0, 1);

  const known = Object.fromEntries(slots.map((slot) => [slot, slot]));
  checkBody(nodes, known, (message, place) => faults.push({ message, path: place?.field?.slice(1) }));
  const words = wordsOf({ type: 'doc', content: nodes }, {}).trim();
  const tooLong =
    formatting !== 'article' && words.length > max ? `is longer than ${max} characters` : limitFault(nodes);
  if (tooLong) faults.push({ message: tooLong });
  if (!words && nodes.every(({ type }) => type === 'paragraph' || type.endsWith('List')))
    faults.push({ message: 'is empty' });
  return faults;
}

/** A `paragraph` that may hold formatting. `<RichText>` shows its value. */
export function runningText(title: string, options: Options = {}) {
  const { formatting = 'marks', help, slots } = options;
  const literal = paragraph(title, formatting === 'article' ? { slots, max: 200_000 } : options);
  const several = list(title, literal, { max: 5000 });
  return z
    .custom<RunningText>()
    .transform((value, context): RunningText => {
      if (isTree(value)) {
        const faults = faultsOf(value, options);
        for (const fault of faults) context.addIssue({ code: 'custom', ...fault });
        return faults.length ? value : normaliseRichText(value);
      }
      const schema = formatting === 'article' && Array.isArray(value) ? several : literal;
      const { data, error } = schema.safeParse(value, { reportInput: true });
      for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
      return data ?? value;
    })
    .meta({ title, description: help, control: 'paragraph', formatting });
}
