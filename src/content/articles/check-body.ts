import type { Placeholders } from '../../lib/placeholders';
import { sameData } from '../data';
import type { Report } from '../fault';
import { isMediaAddress, isPicture, missingAlt, notAPicture } from '../media';
import type { RichNode } from '../rich-text/schema';
import { linkOf, nameOf, propsOf, walk } from '../rich-text/walk';
import { components, holderOf } from './components';
import { isNote, wordsOf } from './fill-in';

type Fault = (message: string) => void;

/** Names a component as the editor does, and as a file does if that differs. */
function described(name: string) {
  const label = components.get(name)?.label;
  return label === name ? name : `${label} (${name})`;
}

function checkComponent(node: RichNode, parent: RichNode | undefined, report: Fault) {
  const name = `${nameOf(node)}`;
  const component = components.get(name);
  if (!component) return report(`"${name}" is not a component. Use one of ${[...components.keys()].join(', ')}`);
  const fault: Fault = (message) => report(`${described(name)} ${message}`);

  for (const { path, message } of component.props.safeParse(propsOf(node)).error?.issues ?? [])
    report(`${described(name)}: ${[...path, message].join(' ')}`);

  const children = (node.content ?? []).filter((child) => !isNote(child));
  const { holds, empty, outermost } = component;
  const holder = holderOf(name);
  if (holder && nameOf(parent) !== holder) fault(`belongs inside ${described(holder)}`);
  if (outermost && parent) fault('cannot be inside anything else');
  if (empty && children.length) fault('holds nothing. Move its text out');
  if (holds && !(children.length && children.every((child) => nameOf(child) === holds)))
    fault(`must hold at least one ${holds}, and nothing else`);
  if (name === 'Checklist' && !(children.length === 1 && children[0]?.type.endsWith('List')))
    fault('must hold one list');
}

const isWholeAddress = (href: string) =>
  /^(https?:\/\/|mailto:|tel:|\/|#)/i.test(href) && URL.canParse(href, 'https://example.com');

const unknownPlaceholder = (key: string) =>
  key.startsWith('claim.')
    ? `there is no claim "${key.slice('claim.'.length)}". Choose another, or add it to the claims`
    : `{${key}} is not a placeholder. Check its spelling, or take it out. In a file, {{${key}}} shows the braces`;

/** Reports whatever would not render as its writer meant. */
export function checkBody(body: RichNode[], placeholders: Placeholders, report: Report) {
  let above = 1;
  walk(body, (node, path, parent) => {
    const fault: Fault = (message) => report(message, { field: ['body', ...path] });
    const { src, alt, key, level } = node.attrs ?? {};
    if (node.type === 'component') checkComponent(node, parent, fault);
    if (node.type === 'placeholder' && !Object.hasOwn(placeholders, `${key}`)) fault(unknownPlaceholder(`${key}`));
    if (node.type === 'picture') {
      if (!isMediaAddress(`${src}`) || !isPicture(`${src}`)) fault(`this picture ${notAPicture}`);
      else if (!`${alt}`.trim()) fault(`this picture ${missingAlt}`);
    }
    const link = linkOf(node);
    const continues = link && sameData(link, linkOf(parent?.content?.[Number(path.at(-1)) - 1]));
    if (link && !continues && !isWholeAddress(`${link.attrs?.href}`))
      fault(`the link "${link.attrs?.href}" must be a whole address that begins with https://, / or #`);
    if (node.type === 'heading') {
      const depth = Number(level);
      if (depth === 1 || depth > 4) fault('headings have three levels (##, ### and ####). Choose one of them');
      else if (depth > above + 1)
        fault(`this heading skips a level; make it a ${above > 1 ? 'subheading (###)' : 'heading (##)'}`);
      else if (!wordsOf(node, placeholders).trim()) fault('this heading is empty');
      above = Math.max(depth, 2);
    }
  });
}
