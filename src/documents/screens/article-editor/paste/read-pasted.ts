import { fromDom } from 'hast-util-from-dom';
import { toMdast } from 'hast-util-to-mdast';
import type { Heading, Root, RootContent } from 'mdast';
import { rewrite, walk } from '../../../../content/articles/syntax';
import { isSafeLink } from '../../../../content/fields';
import { normaliseTree } from '../markdown/normalise-tree';
import { fixWordLists } from './word-lists';

function rename(element: Element, tag: string) {
  const renamed = element.ownerDocument.createElement(tag);
  for (const { name, value } of element.attributes) if (name.endsWith('span')) renamed.setAttribute(name, value);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

function wrapInside(element: Element, tag: string) {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  element.append(wrapper);
}

/** Google Docs marks bold and italic with inline styles, and wraps everything copied in a `<b>` that is not bold. */
function keepEmphasis(page: Document) {
  for (const element of page.querySelectorAll<HTMLElement>('span, b')) {
    const { fontWeight, fontStyle, textDecoration } = element.style;
    if (/^(bold|[6-9]00)$/.test(fontWeight) && !element.closest('b, strong')) wrapInside(element, 'strong');
    if (fontStyle === 'italic' && !element.closest('i, em')) wrapInside(element, 'em');
    if (textDecoration.includes('line-through')) wrapInside(element, 'del');
    if (element.localName === 'b' && /^(normal|400)$/.test(fontWeight)) element.replaceWith(...element.childNodes);
  }
  for (const styled of page.querySelectorAll('u, mark, :is(h1, h2, h3, h4, h5, h6, th) :is(b, strong)'))
    styled.replaceWith(...styled.childNodes);
}

function fixStructure(page: Document) {
  // Google Docs puts a nested list after its parent item, not inside it.
  for (const list of page.querySelectorAll('li + :is(ul, ol)')) list.previousElementSibling?.append(list);
  for (const table of page.querySelectorAll('table'))
    for (const cell of [...(table.rows[0]?.cells ?? [])]) rename(cell, 'th');
  for (const next of page.querySelectorAll(':is(td, th) :is(p + p, li + li)')) next.prepend(page.createElement('br'));
  for (const link of page.querySelectorAll('a')) {
    const href = link.getAttribute('href')?.trim() ?? '';
    // Unsafe links are unwrapped, and so are links to anchors in the source document, which do not exist here.
    if (!isSafeLink(href) || href.startsWith('#')) link.replaceWith(...link.childNodes);
    else if (href.startsWith('https://www.google.com/url?')) link.href = new URL(href).searchParams.get('q') ?? href;
  }
}

/** Adjusts the heading levels, because the title is the page's only `h1` and no level may be skipped. */
function fitHeadings(tree: Root, levelBefore: number) {
  const headings: Heading[] = [];
  walk(tree, (node) => node.type === 'heading' && headings.push(node));
  const shift = headings.some(({ depth }) => depth === 1) ? 1 : 0;
  const above: { given: number; depth: number }[] = [];
  for (const heading of headings) {
    const given = heading.depth;
    const parent = above.findLast((other) => other.given < given);
    const depth = Math.min(given + shift, (parent?.depth ?? above[0]?.depth ?? levelBefore + 1) + (parent ? 1 : 0), 4);
    above.push({ given, depth });
    heading.depth = depth as Heading['depth'];
  }
}

/** Converts pasted HTML to a Markdown tree without its styling. Nothing in the HTML is loaded or executed. */
export function readPasted(html: string, levelBefore: number): { nodes: RootContent[]; pictures: number } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const pictures = page.images.length;
  for (const unwanted of page.querySelectorAll('img, video, audio, iframe, input, base')) unwanted.remove();
  fixWordLists(page);
  fixStructure(page);
  keepEmphasis(page);
  const tree = toMdast(fromDom(page.body), { nodeHandlers: { comment: () => undefined } }) as Root;
  rewrite(tree, (node) => (node.type === 'link' && !isSafeLink(node.url) ? node.children : node));
  tree.children = normaliseTree(tree.children);
  fitHeadings(tree, levelBefore);
  return { nodes: tree.children, pictures };
}
