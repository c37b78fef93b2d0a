import { type Data, isData, sameData, unreadIn } from '../../content/data';
import { isTree, type RunningText, treeOf } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { holdsText } from '../../content/rich-text/walk';
import { versionOf } from '../../render/version';
import { storable } from '../storable';
import { align, alignLoosely, likeness, vocabularyOf } from './align';
import { joined, literalNodes } from './inline';

// A three-way merge. It makes the change from `before` to `after` in `target`, which others have edited since `before`.
// Where both changed the same words, theirs stay, and `onClash` is called.

export interface Change {
  before: Data;
  after: Data;
}

/** In a change, stands for a document that is not on the site. */
export const absent: Data = {};
export const isAbsent = (data: Data) => Object.keys(data).length === 0;

/** Inline nodes, with each word, space and sign as a node of its own. */
const wordsOf = (nodes: RichNode[] = []): RichNode[] =>
  nodes.flatMap(
    (node) => node.text?.match(/[\p{L}\p{M}\p{N}]+|./gsu)?.map((text): RichNode => ({ ...node, text })) ?? node,
  );

/** The runs of `before` that differ in `after`. Changed words that only a space separates are one run. */
function runsOf(before: RichNode[], after: RichNode[]) {
  const kept = [...align(before, after), after.length];
  const runs: { from: number; to: number; words: RichNode[] }[] = [];
  let [from, next] = [0, 0];
  for (const [to, place] of kept.entries()) {
    if (place === undefined) continue;
    if (to > from || place > next) {
      if (before[to]?.text === ' ' && kept[to + 1] !== place + 1) continue;
      runs.push({ from, to, words: after.slice(next, place) });
    }
    [from, next] = [to + 1, place + 1];
  }
  return runs;
}

function carryWords(versions: (RichNode[] | undefined)[], onClash: () => void): RichNode[] {
  const [before = [], after = [], target = []] = versions.map(wordsOf);
  const places = align(before, target);
  /** Where these words of `before` begin in the target, if they still stand together. */
  function placeOf(from: number, to: number) {
    const run = places.slice(from, to);
    return run.every((place, at) => place === Number(run[0]) + at) ? run[0] : undefined;
  }
  /** New words go beside the word and the space that they followed or preceded. */
  function gapAt(at: number) {
    const from = Math.max(0, at - 2);
    const earlier = placeOf(from, at);
    return earlier === undefined ? placeOf(at, at + 2) : earlier + at - from;
  }
  for (const { from, to, words } of runsOf(before, after).reverse()) {
    const at = to > from ? placeOf(from, to) : gapAt(from);
    if (at === undefined) onClash();
    else target.splice(at, to - from, ...words);
  }
  return joined(target);
}

function carryList(before: unknown[], after: unknown[], target: unknown[], onClash: () => void): unknown[] {
  const inAfter = before.length === after.length ? [...before.keys()] : alignLoosely(before, after);
  const inTarget = alignLoosely(before, target);
  const sources = new Map(inAfter.map((place, at) => [place, at]));
  // Each slot holds an item of the target and whatever is added after it. The first is for additions at the start.
  const slots: unknown[][] = [[], ...target.map((item) => [item])];
  for (const [at, item] of before.entries()) {
    const [becomes, place] = [inAfter[at], inTarget[at]];
    if (place === undefined) continue;
    const carried = carry(item, becomes === undefined ? undefined : after[becomes], target[place], onClash);
    slots[place + 1] = carried === undefined ? [] : [carried];
  }
  let slot = 0;
  for (const [at, item] of after.entries()) {
    const source = sources.get(at);
    const place = source === undefined ? undefined : inTarget[source];
    if (place !== undefined) slot = place + 1;
    else if (source === undefined) slots[slot]?.push(item);
    else if (!sameData(before[source], item)) onClash();
  }
  return slots.flat();
}

const isPlainText = (value: unknown) =>
  !sameData(value, []) && [value].flat().every((text) => typeof text === 'string');

function carry(before: unknown, after: unknown, target: unknown, onClash: () => void): unknown {
  if (sameData(before, after) || sameData(after, target)) return target;
  if (sameData(before, target)) return after;
  if (typeof before === 'string' && typeof after === 'string' && typeof target === 'string')
    return carryWords([before, after, target].map(literalNodes), onClash)[0]?.text ?? '';
  // A field's plain text becomes a tree when someone formats it.
  const versions = [before, after, target];
  if (versions.some(isTree) && versions.every((value) => isTree(value) || isPlainText(value))) {
    const [was = [], is = [], theirs = []] = (versions as RunningText[]).map(treeOf);
    return carryList(was, is, theirs, onClash);
  }
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(target))
    return carryList(before, after, target, onClash);
  if (!isData(before) || !isData(after) || !isData(target)) {
    onClash();
    return target;
  }
  const isInline = [before, target].every((node) => holdsText(node as unknown as RichNode));
  const fields = Object.keys({ ...target, ...after }).map((key) => [
    key,
    isInline && key === 'content'
      ? carryWords([before.content, after.content, target.content] as RichNode[][], onClash)
      : carry(before[key], after[key], target[key], onClash),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * Makes a change in a version of its document. There is one change for each copy that the document had, live or
 * unpublished, and the one that began most like this version is used.
 */
export function carryInto(file: string, changes: Change[], data: Data, onClash = () => {}) {
  const exact = changes.find(({ before }) => versionOf(before) === versionOf(data));
  if (exact) return { change: exact, data: versionOf(exact.after) === versionOf(data) ? data : exact.after };
  const words = vocabularyOf(data);
  const scored = changes.map((change) => ({ change, score: likeness(words, vocabularyOf(change.before)) }));
  const { change } = scored.reduce((best, each) => (each.score > best.score ? each : best));
  const carried = unreadIn(data) ? data : (carry(change.before, change.after, data, onClash) as Data);
  return { change, data: sameData(carried, data) ? data : storable(file, carried) };
}
