import { components } from '../../../../content/articles/components';
import type { RichNode } from '../../../../content/rich-text/schema';
import { nameOf, propsOf } from '../../../../content/rich-text/walk';

/** A card is a block that is previewed in the article and edited in a dialog. */
export const cardTypes = ['component', 'codeBlock', 'picture'];

export const isCard = ({ type }: RichNode) => cardTypes.includes(type);

export const textAttrs = ({ attrs = {} }: RichNode) => attrs as Record<string, string>;
export const definitionOf = (card: RichNode) => components.get(`${nameOf(card)}`);
export const codeIn = ({ content }: RichNode) => content?.[0]?.text ?? '';

export const labelOf = (card: RichNode) =>
  ({ codeBlock: 'Code', picture: 'Picture' })[card.type] ?? definitionOf(card)?.label ?? 'Component';

export const componentOf = (name: string, props: object = {}, content: RichNode[] = []): RichNode => ({
  type: 'component',
  attrs: { name, props: Object.fromEntries(Object.entries(props).filter(([, value]) => value)) },
  content,
});

export const codeOf = (text: string, language: string): RichNode => ({
  type: 'codeBlock',
  attrs: { language },
  content: text ? [{ type: 'text', text }] : [],
});

export function emptyComponent(name: string): RichNode {
  const part = components.get(name)?.holds;
  return componentOf(name, {}, part ? [componentOf(part), componentOf(part)] : []);
}

const hasWords = ({ type, text, content = [] }: RichNode): boolean =>
  type === 'placeholder' || Boolean(text?.trim()) || content.some(hasWords);

/** Describes the first thing that is missing or invalid in a card, using the labels of its form. */
export function problemIn(card: RichNode): string | undefined {
  if (card.type === 'codeBlock') return hasWords(card) ? undefined : 'There is no code yet.';
  if (card.type === 'picture') {
    const { src, alt } = textAttrs(card);
    return !src ? 'Choose a picture.' : alt?.trim() ? undefined : 'Describe the picture.';
  }
  const { props, holds } = definitionOf(card) ?? {};
  if (!props) return 'The site has no such component.';
  const given = propsOf(card);
  const [issue] = props.safeParse(given).error?.issues ?? [];
  if (issue) {
    const key = `${String(issue.path[0] ?? '')}`;
    const title = props.shape[key]?.meta()?.title ?? 'It';
    return `${title} ${key && !given[key] ? 'is empty' : issue.message}.`;
  }
  if (nameOf(card) === 'Checklist' && !hasWords(card)) return 'There are no lines yet.';
  for (const [index, part] of (holds && card.content?.entries()) || []) {
    const problem = problemIn(part);
    if (problem) return `${labelOf(part)} ${index + 1}: ${problem}`;
  }
}
