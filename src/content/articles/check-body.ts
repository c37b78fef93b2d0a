import type { Image, Nodes, Root, Table } from 'mdast';
import { isMediaAddress, isPicture, missingAlt, notAPicture } from '../media';
import { components, holderOf } from './components';
import { type Element, isElement, pictureIn, propsOf, type ReportAt, textOf, walk } from './syntax';

const unsupported: Partial<Record<Nodes['type'], string>> = {
  imageReference: 'write a picture as ![What it shows](/media/its-name.jpg)',
  footnoteDefinition: 'footnotes are not supported; link the source in the sentence',
};

function checkElement(node: Element, parent: Nodes | undefined, report: ReportAt) {
  const fault = (message: string) => report(`<${node.name ?? ''}> ${message}`, node);
  const component = components.get(node.name ?? '');
  if (!component) return fault(`is not a component. Use one of ${[...components.keys()].join(', ')}`);

  for (const { path, message } of component.props.safeParse(propsOf(node)).error?.issues ?? [])
    fault([...path, message].join(': '));

  const { children } = node;
  const { holds, inline, empty, outermost } = component;
  const holder = holderOf(node.name);
  if (holder && !(parent && isElement(parent) && parent.name === holder)) fault(`belongs inside <${holder}>`);
  if (!inline && node.type === 'mdxJsxTextElement') fault('needs a line of its own');
  else if (outermost && parent?.type !== 'root') fault('cannot be inside anything else');
  if (empty && children.length) fault(`holds nothing; close it with "/>"`);
  if (holds && !(children.length && children.every((child) => isElement(child) && child.name === holds)))
    fault(`must hold <${holds}> lines and nothing else`);
  if (node.name === 'Checklist' && children.map(({ type }) => type).join() !== 'list') fault('must hold one list');
}

function checkPicture(node: Image, parent: Nodes | undefined, report: ReportAt) {
  const fault = (message: string) => report(`this picture ${message}`, node);
  if (!isMediaAddress(node.url) || !isPicture(node.url)) fault(notAPicture);
  else if (!node.alt?.trim()) fault(missingAlt);
  else if (!(parent && pictureIn(parent))) fault('needs a line of its own, with a blank line above and below');
}

function checkTable({ children: [head, ...rows] }: Table, report: ReportAt) {
  for (const row of rows)
    if (row.children.slice(head?.children.length).some((cell) => textOf(cell).trim()))
      report('this row has more cells than the table has columns. Write \\| for a | inside a cell', row);
}

const isWholeAddress = (href: string) =>
  /^(https?:\/\/|mailto:|tel:|\/|#)/i.test(href) && URL.canParse(href, 'https://example.com');

/** Reports whatever would not render as its writer meant. */
export function checkBody(tree: Root, report: ReportAt) {
  let level = 1;
  walk(tree, (node, [parent, grandparent]) => {
    const reason = unsupported[node.type];
    if (reason) report(reason, node);
    if (isElement(node)) checkElement(node, parent, report);
    if (node.type === 'image') checkPicture(node, parent, report);
    if (node.type === 'table') checkTable(node, report);
    if ((node.type === 'link' || node.type === 'definition') && !isWholeAddress(node.url))
      report(`the link "${node.url}" must be a whole address that begins with https://, / or #`, node);
    if (node.type === 'listItem' && typeof node.checked === 'boolean') {
      if (!(grandparent && isElement(grandparent) && grandparent.name === 'Checklist'))
        report('tick boxes need <Checklist>, in an .mdx file. For a plain list, take out the [ ]', node);
    }
    if (node.type === 'heading') {
      if (node.depth === 1 || node.depth > 4) report('headings are ##, ### or ####', node);
      else if (node.depth > level + 1)
        report(`this heading skips a level; make it a ${level > 1 ? 'subheading (###)' : 'heading (##)'}`, node);
      else if (!textOf(node).trim()) report('this heading is empty', node);
      level = Math.max(node.depth, 2);
    }
  });
}
