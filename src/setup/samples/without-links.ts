import { type Data, isData, type Sources, sameData, textIn } from '../../content/data';
import { mapFields } from '../../content/map-texts';
import { kindOf } from '../../content/read-content';
import type { RichNode } from '../../content/rich-text/schema';
import { holdsText } from '../../content/rich-text/walk';
import { joined } from '../../documents/replace/inline';
import { ownLink, vendorPlaceholders } from '../../publishing/addresses';
import { schemaOf } from '../../render/document-schema';

/**
 * Copies a value without the parts that are unwanted. A list that loses its last entry goes too, and with it whatever
 * held the list, unless `canDoWithout` that list.
 */
export function pruned(
  value: unknown,
  isUnwanted: (part: Data) => boolean,
  canDoWithout: (list: string, holder: Data) => boolean,
): unknown {
  const inner = (part: unknown) => pruned(part, isUnwanted, canDoWithout);
  if (Array.isArray(value)) {
    const kept = value.map(inner).filter((item) => item !== undefined);
    return kept.length || value.length === 0 ? kept : undefined;
  }
  if (!isData(value)) return value;
  if (isUnwanted(value)) return;
  const fields = Object.entries(value).map(([key, part]) => [key, inner(part)] as const);
  const isHollow = fields.some(
    ([key, part]) => part === undefined && Array.isArray(value[key]) && !canDoWithout(key, value),
  );
  return isHollow ? undefined : Object.fromEntries(fields.filter(([, part]) => part !== undefined));
}

function unlinked(node: RichNode, isGone: (href: unknown) => boolean): RichNode {
  const { marks, ...plain } = node;
  const kept = marks?.filter(({ type, attrs }) => type !== 'link' || !isGone(attrs?.href)) ?? [];
  if (marks && kept.length < marks.length) return kept.length ? { ...plain, marks: kept } : plain;
  const content = node.content?.map((child) => unlinked(child, isGone));
  if (!content || sameData(content, node.content)) return node;
  return { ...node, content: holdsText(node) ? joined(content) : content };
}

/** A section can do without its buttons, and a menu that leads somewhere itself without its entries. */
const isExtra = (list: string, holder: Data) =>
  ['actions', 'legal'].includes(list) || (list === 'links' && 'href' in holder);

/** Takes out each menu entry, button and redirect that leads to one of these addresses. In a sentence, the words stay. */
export function withoutLinksTo(addresses: Set<string>, sources: Sources): Sources {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const isGone = (href: unknown) => typeof href === 'string' && addresses.has(ownLink(href, placeholders)?.path ?? '');
  function without(file: string, data: Data): Data {
    if (kindOf(file) === 'redirects')
      return Array.isArray(data.rows) ? { ...data, rows: data.rows.filter((row) => !isGone(textIn(row, 'to'))) } : data;
    const plain = mapFields(schemaOf(file), data, (value) =>
      Array.isArray(value)
        ? value.map((node) => (isData(node) ? unlinked(node as unknown as RichNode, isGone) : node))
        : value,
    );
    const leadsThere = (part: Data) => isGone(part.href) || isGone(part.to);
    // If nothing would be left, the document stays, and publishing names its link.
    return (pruned(plain, leadsThere, isExtra) as Data | undefined) ?? plain;
  }
  return Object.fromEntries(Object.entries(sources).map(([file, data]) => [file, without(file, data)]));
}
