import type { z } from 'zod';
import { propMeta, slugsIn } from '../articles/components';
import type { FieldPath } from '../fault';
import type { RichNode } from './schema';
import { nameOf, propsOf } from './walk';

type Visit = (value: string, meta: z.GlobalMeta, field: FieldPath) => string;

function mapNode(node: RichNode, visit: Visit, field: FieldPath): RichNode {
  const mapped = (value: unknown, control: string) => visit(`${value ?? ''}`, { control }, field);
  const withAttr = <Owner extends Pick<RichNode, 'attrs'>>(owner: Owner, name: string, control: string): Owner => ({
    ...owner,
    attrs: { ...owner.attrs, [name]: mapped(owner.attrs?.[name], control) },
  });

  function mapProp(name: string, value: string) {
    if (nameOf(node) !== 'Resources' || name !== 'slugs')
      return visit(`${value ?? ''}`, propMeta(nameOf(node), name), field);
    const before = slugsIn(value);
    const after = before.map((slug) => mapped(slug, 'article')).join(' ');
    return after === before.join(' ') ? value : after;
  }

  let copy = { ...node };
  if (node.type === 'picture') copy = withAttr(node, 'src', 'picture-file');
  if (node.type === 'placeholder') copy = withAttr(node, 'key', 'placeholder');
  if (node.type === 'component') {
    const props = Object.entries(propsOf(node)).map(([name, value]) => [name, mapProp(name, value)]);
    copy.attrs = { ...node.attrs, props: Object.fromEntries(props) };
  }
  if (node.marks) copy.marks = node.marks.map((mark) => (mark.type === 'link' ? withAttr(mark, 'href', 'link') : mark));
  if (node.content) copy.content = node.content.map((child, index) => mapNode(child, visit, [...field, index]));
  return copy;
}

/** Copies rich text, with each reference to something else replaced by what `visit` returns. Words and code stay. */
export const mapRichText = (nodes: RichNode[], visit: Visit): RichNode[] =>
  nodes.map((node, index) => mapNode(node, visit, [index]));
