import { richText } from '../../../../content/rich-text/schema';

export function codeBlockOf(text: string, language = '') {
  const code = text.replaceAll('\u00a0', ' ').replace(/^\n+/, '').trimEnd();
  return richText.node('codeBlock', { language }, richText.text(code));
}

/** The text of a `<pre>`, whose lines may be elements, without its Copy button. */
export function codeIn(part: ChildNode, isShown: (element: Element) => boolean): string {
  if (part.nodeType !== part.ELEMENT_NODE) return part.nodeType === part.TEXT_NODE ? `${part.nodeValue}` : '';
  const node = part as Element;
  if (!isShown(node) || node.localName === 'button') return '';
  if (node.localName === 'br') return '\n';
  const text = [...node.childNodes].map((child) => codeIn(child, isShown)).join('');
  return node.matches('div, p, li, tr') && !text.endsWith('\n') ? `${text}\n` : text;
}

export function languageOf(pre: Element): string | undefined {
  const classes = [pre.querySelector('code'), pre, pre.parentElement].map((element) => element?.className).join(' ');
  const named = pre.getAttribute('data-language')?.match(/^[\w+#-]+$/)?.[0];
  return named ?? classes.match(/\b(?:(?:language|lang|highlight-source)-|brush: ?)([\w+#-]+)/)?.[1];
}
