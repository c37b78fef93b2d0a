import { isData } from '../../content/data';
import type { RichNode } from '../../content/rich-text/schema';

/** Copies a document or a part of one, with each node of its rich text replaced by what `change` returns. */
export function mapNodes<Value>(value: Value, change: (node: RichNode) => RichNode | RichNode[]): Value {
  const inner = (part: unknown) => mapNodes(part, change);
  if (Array.isArray(value))
    return value.flatMap((item) =>
      typeof item?.type === 'string' ? change(inner(item) as RichNode) : [inner(item)],
    ) as Value;
  if (!isData(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => [key, key === 'marks' ? part : inner(part)]);
  return Object.fromEntries(entries);
}

/** A link to `href` in place of the node's own, or with no `href` its words alone. */
export function withLink({ marks = [], ...node }: RichNode, href?: string): RichNode {
  const changed = marks.flatMap((mark) => {
    if (mark.type !== 'link') return mark;
    return href ? { ...mark, attrs: { ...mark.attrs, href } } : [];
  });
  return changed.length ? { ...node, marks: changed } : node;
}

export const paragraphOf = (...content: RichNode[]): RichNode => ({ type: 'paragraph', content });

const toDoPrefix = 'To do: ';

/** A writer's note that stands where something could not be imported. A post is not published in bulk while it has one. */
export const toDoNote = (text: string): RichNode => ({ type: 'comment', attrs: { text: toDoPrefix + text } });

export const toDoIn = ({ type, attrs }: RichNode) =>
  type === 'comment' && `${attrs?.text}`.startsWith(toDoPrefix) ? `${attrs?.text}`.slice(toDoPrefix.length) : undefined;
