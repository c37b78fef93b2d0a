import { isDeepStrictEqual as same } from 'node:util';
import { type Document, isMap, isNode, isSeq, type YAMLSeq } from 'yaml';
import type { FieldPath } from '../../src/content/fault';
import type { Old } from './old-modules';

const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

export const leavesOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

/** For each of `from`, the position in `to` of what it became. The most alike pair off first, and then neighbours. */
function pairOff(from: unknown[], to: unknown[]): (number | undefined)[] {
  const candidates = from.flatMap((one, index) =>
    to.map((other, position) => {
      const [mine, theirs] = [new Set(leavesOf(one)), new Set(leavesOf(other))];
      const alike = [...mine].filter((leaf) => theirs.has(leaf)).length / Math.max(mine.size, theirs.size);
      return { index, position, alike: same(one, other) ? 2 : alike };
    }),
  );
  const pairs: (number | undefined)[] = from.map(() => undefined);
  function pair(index: number, position: number) {
    if (pairs[index] === undefined && position < to.length && !pairs.includes(position)) pairs[index] = position;
  }
  candidates.sort((a, b) => b.alike - a.alike || Math.abs(a.index - a.position) - Math.abs(b.index - b.position));
  for (const { index, position, alike } of candidates) if (alike > 0.3) pair(index, position);
  for (const index of from.keys()) pair(index, index ? (pairs[index - 1] ?? index - 1) + 1 : 0);
  return pairs;
}

/** An edit to something that today's document has changed or dropped. `wanted` is undefined for a removal. */
interface Clash {
  field: FieldPath;
  wanted: unknown;
}

/** Makes in `document` the changes that lead from `released` to `edited`, and gives those that it could not make. */
export function applyEdits(document: Document, released: unknown, edited: unknown): Clash[] {
  const clashes: Clash[] = [];
  const dataOf = (node: unknown) => (isNode(node) ? node.toJS(document) : node);

  function mergeList(before: unknown[], after: unknown[], list: YAMLSeq, field: FieldPath) {
    const kept = pairOff(before, after);
    const today = pairOff(before, list.items.map(dataOf));
    // With no item added, removed or moved, today's order stands.
    if (same(kept, [...after.keys()])) {
      for (const [index, wanted] of after.entries()) {
        const merged = mergeItem(index, wanted);
        const position = today[index];
        if (position !== undefined) list.items[position] = merged;
      }
      return;
    }

    function mergeItem(index: number, wanted: unknown) {
      const position = today[index];
      return merge(before[index], wanted, position === undefined ? undefined : list.items[position], [
        ...field,
        position ?? index,
      ]);
    }

    // What has been added since, the owner's own additions from an earlier run included.
    const since = list.items.filter((_, position) => !today.includes(position));
    const items = after.map((wanted, position) => {
      const index = kept.indexOf(position);
      if (index >= 0) return mergeItem(index, wanted);
      return (
        list.items.find((item) => same(dataOf(item), wanted) && since.includes(item)) ?? document.createNode(wanted)
      );
    });
    const staying = [
      ...since,
      ...before.flatMap((_, index) => (kept[index] === undefined ? [mergeItem(index, undefined)] : [])),
    ];
    list.items.forEach((item, position) => {
      if (staying.includes(item) && !items.includes(item))
        items.splice(position ? items.indexOf(list.items[position - 1]) + 1 || position : 0, 0, item);
    });
    list.items = items.filter((item) => item !== undefined);
  }

  /** Gives the node that should stand where `node` does. */
  function merge(before: Old, after: Old, node: unknown, field: FieldPath): unknown {
    const today = dataOf(node);
    if (same(before, after) || same(today, after)) return node;
    if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) mergeList(before, after, node, field);
    else if (isMap(node) && isRecord(before) && isRecord(after))
      for (const key of Object.keys({ ...before, ...after })) {
        const merged = merge(before[key], after[key], node.get(key, true), [...field, key]);
        if (merged === undefined) node.delete(key);
        else node.set(key, merged);
      }
    else if (same(today, before)) return after === undefined ? undefined : document.createNode(after);
    else clashes.push({ field, wanted: after });
    return node;
  }

  document.contents = merge(released, edited, document.contents ?? undefined, []) as Old;
  return clashes;
}
