import type { z } from 'zod';
import { components, propMeta } from '../../content/articles/components';
import { type Data, sameData } from '../../content/data';
import type { FieldPath } from '../../content/fault';
import { mapFields } from '../../content/map-texts';
import { kindOf } from '../../content/read-content';
import { inlineOf, isTree } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { holdsText, linkOf, nameOf, propsOf } from '../../content/rich-text/walk';
import { schemaOf } from '../../render/document-schema';
import { literalNodes, stringOf } from './inline';
import { mapMarkupLinks, readMarkup, writeMarkup } from './markup';

/** A run of text that can be searched: a field, a paragraph, a table's cell, a caption or a link's address. */
export interface Passage {
  nodes: RichNode[];
  isLink: boolean;
  field: FieldPath;
  meta: z.GlobalMeta;
  /** In rich text: the way to its block from the field, and what to call it. */
  part?: { path: number[]; name?: string };
  /** Whether it cannot hold a placeholder. */
  isLiteral?: boolean;
}

/** Returns new nodes for a passage, or nothing to leave it as it is. */
export type PassageVisitor = (passage: Passage) => RichNode[] | undefined;

function mapString(text: string, passage: Omit<Passage, 'nodes'>, visit: PassageVisitor): string {
  const nodes = visit({ ...passage, nodes: passage.isLiteral ? literalNodes(text) : inlineOf(text) });
  if (!nodes) return text;
  return passage.isLiteral ? nodes.map((node) => node.text).join('') : stringOf(nodes);
}

function mapMarkdown(text: string, passage: Omit<Passage, 'nodes'>, visit: PassageVisitor): string {
  const linked = mapMarkupLinks(text, (href) => mapString(href, { ...passage, isLink: true }, visit));
  const nodes = visit({ ...passage, nodes: readMarkup(linked) });
  return nodes ? writeMarkup(nodes) : linked;
}

const partNames: Record<string, string> = { heading: 'Heading', cell: 'Table', codeBlock: 'Code' };

function mapNode(node: RichNode, path: number[], field: FieldPath, visit: PassageVisitor): RichNode {
  const about = (name?: string) => ({ field, meta: {}, isLink: false, part: { path, name } });
  const literal = (value: unknown, name: string, isLink = false) =>
    mapString(`${value ?? ''}`, { ...about(name), isLink, isLiteral: !isLink }, visit);

  /** A link with a bold word in it is several nodes, and still one link. */
  function withLinks(nodes: RichNode[]): RichNode[] {
    let attrs: RichNode['attrs'];
    return nodes.map((child, at) => {
      const link = linkOf(child);
      if (!link) return child;
      if (!sameData(link, linkOf(nodes[at - 1])))
        attrs = { href: literal(link.attrs?.href, 'Link', true), title: literal(link.attrs?.title, 'Title of a link') };
      return { ...child, marks: child.marks?.map((mark) => (mark === link ? { ...link, attrs } : mark)) };
    });
  }

  const { type, attrs, content } = node;
  if (type === 'picture')
    return {
      ...node,
      attrs: { ...attrs, alt: literal(attrs?.alt, 'Alt text'), caption: literal(attrs?.caption, 'Caption') },
    };
  if (content && (holdsText(node) || type === 'codeBlock')) {
    const nodes = withLinks(content);
    return { ...node, content: visit({ ...about(partNames[type]), nodes, isLiteral: type === 'codeBlock' }) ?? nodes };
  }
  const component = components.get(`${nameOf(node)}`);
  const props = Object.entries(propsOf(node)).map(([name, value]) => {
    const meta = propMeta(nameOf(node), name);
    const isWords = meta.control === 'line' && name !== 'slugs';
    return [name, isWords ? mapString(value, about(`${component?.label} › ${meta.title}`), visit) : value];
  });
  return {
    ...node,
    ...(component && { attrs: { ...attrs, props: Object.fromEntries(props) } }),
    ...(content && { content: content.map((child, at) => mapNode(child, [...path, at], field, visit)) }),
  };
}

/** Whether a field holds words or a link's address. Ids, anchors, files and a page's own address are neither. */
function contentOf(file: string, text: string, { control, untranslated }: z.GlobalMeta, [key]: FieldPath) {
  // An article's button may name a page by a word, which is an id.
  if (control === 'link') return /^\w+$/.test(text) ? undefined : 'link';
  const kind = kindOf(file);
  if (kind === 'redirects' || key === 'adPlatforms' || (kind === 'pages' && key === 'path')) return;
  if (control && control !== 'line' && control !== 'paragraph') return;
  return (untranslated || kind === 'vendor') && /^https?:\/\/\S+$/i.test(text) ? 'link' : 'words';
}

/** Copies a document, with each passage replaced by what `visit` returns. */
export function mapPassages(file: string, data: Data, visit: PassageVisitor): Data {
  function mapValue(value: unknown, meta: z.GlobalMeta, field: FieldPath): unknown {
    if (isTree(value)) return value.map((node, at) => mapNode(node, [at], field, visit));
    if (Array.isArray(value)) return value.map((item, at) => mapValue(item, meta, [...field, at]));
    if (typeof value !== 'string') return value;
    const content = contentOf(file, value, meta, field);
    if (content && kindOf(file) === 'translations') return mapMarkdown(value, { field, meta, isLink: false }, visit);
    return content ? mapString(value, { field, meta, isLink: content === 'link' }, visit) : value;
  }
  return mapFields(schemaOf(file), data, mapValue);
}

export function passagesIn(file: string, data: Data): Passage[] {
  const found: Passage[] = [];
  mapPassages(file, data, (passage) => void found.push(passage));
  return found;
}
