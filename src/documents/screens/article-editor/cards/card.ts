import type { Code, Paragraph, RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { components } from '../../../../content/articles/components';
import { isElement, pictureIn, propsOf, textOf } from '../../../../content/articles/syntax';

/** A block that is previewed in the article and edited in a dialog: a component, a code block or a picture. */
export type Card = MdxJsxFlowElement | Code | Paragraph;

export const isCard = (node: RootContent): node is Card =>
  node.type === 'mdxJsxFlowElement' || node.type === 'code' || Boolean(pictureIn(node));

export const labelOf = (card: Card) =>
  card.type === 'code' ? 'Code' : card.type === 'paragraph' ? 'Picture' : `${components.get(card.name ?? '')?.label}`;

export const elementOf = (name: string, props: object = {}, children: RootContent[] = []) =>
  ({
    type: 'mdxJsxFlowElement',
    name,
    attributes: Object.entries(props).flatMap(([name, value]) =>
      value ? { type: 'mdxJsxAttribute', name, value } : [],
    ),
    children,
  }) as MdxJsxFlowElement;

export const pictureOf = (url: string, alt: string, title?: string): Paragraph => ({
  type: 'paragraph',
  children: [{ type: 'image', url, alt, title }],
});

export function emptyComponent(name: string): Card {
  const part = components.get(name)?.holds;
  return elementOf(name, {}, part ? [elementOf(part), elementOf(part)] : []);
}

/** Describes the first thing that is missing or invalid in a card, using the labels of its form. */
export function problemIn(card: Card): string | undefined {
  if (card.type === 'code') return card.value.trim() ? undefined : 'There is no code yet.';
  if (card.type === 'paragraph') {
    const { url, alt } = pictureIn(card) ?? {};
    return !url ? 'Choose a picture.' : alt?.trim() ? undefined : 'Describe the picture.';
  }
  const { props, holds } = components.get(card.name ?? '') ?? {};
  const given = propsOf(card);
  const [issue] = props?.safeParse(given).error?.issues ?? [];
  if (issue) {
    const key = `${String(issue.path[0] ?? '')}`;
    const title = props?.shape[key]?.meta()?.title ?? 'It';
    return `${title} ${key && !given[key] ? 'is empty' : issue.message}.`;
  }
  if (card.name === 'Checklist' && !textOf(card).trim()) return 'There are no lines yet.';
  for (const [index, part] of holds ? card.children.entries() : []) {
    const problem = isElement(part) && problemIn(part as Card);
    if (problem) return `${labelOf(part as Card)} ${index + 1}: ${problem}`;
  }
}
