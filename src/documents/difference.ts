import { diffArrays } from 'diff';
import type { FieldPath } from '../content/fault';
import { partsOf, placeOf } from './places';

export interface Change {
  place: string;
  before?: string;
  after?: string;
  moved?: boolean;
}

/** Beyond this many edits the diff gives up and treats the whole list as replaced, which keeps it fast. */
const maxEditLength = 1000;

type Fields = Record<string, unknown>;
const isGroup = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The runs in which two lists differ, as indexes into each list. */
function runsOf(before: string[], after: string[]) {
  const parts = diffArrays(before, after, { maxEditLength });
  if (!parts) return [{ removed: [...before.keys()], added: [...after.keys()] }];
  const runs = [{ removed: [] as number[], added: [] as number[] }];
  let [old, now] = [0, 0];
  for (const { added, removed, count } of parts) {
    const from = (start: number) => Array.from({ length: count }, (_, index) => start + index);
    if (added) runs.at(-1)?.added.push(...from(now));
    else if (removed) runs.at(-1)?.removed.push(...from(old));
    else runs.push({ removed: [], added: [] });
    if (!added) old += count;
    if (!removed) now += count;
  }
  return runs.filter(({ added, removed }) => added.length || removed.length);
}

/** A value as readable text. */
function textOf(value: unknown): string | undefined {
  if (value == null || value === '') return;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'object') return `${value}`;
  return Object.entries(value)
    .flatMap(([key, inner]) => (key !== 'type' && textOf(inner)) || [])
    .join(' · ');
}

function fieldChanges(file: string, oldData: unknown, newData: unknown): Change[] {
  const added = (value: unknown, field: FieldPath) => ({ place: placeOf(file, newData, field), after: textOf(value) });

  function compare(before: unknown, after: unknown, was: FieldPath, is: FieldPath): Change[] {
    if (JSON.stringify(before ?? '') === JSON.stringify(after ?? '')) return [];
    if (Array.isArray(before ?? []) && Array.isArray(after ?? []))
      return compareLists((before ?? []) as unknown[], (after ?? []) as unknown[], was, is);
    if (isGroup(before) && isGroup(after) && before.type === after.type)
      return Object.keys({ ...after, ...before }).flatMap((key) =>
        compare(before[key], after[key], [...was, key], [...is, key]),
      );
    return [{ ...added(after, is), before: textOf(before) }];
  }

  function compareLists(before: unknown[], after: unknown[], was: FieldPath, is: FieldPath): Change[] {
    const [old, now] = [before, after].map((list) => list.map((item) => JSON.stringify(item))) as [string[], string[]];
    const runs = runsOf(old, now);
    const left = new Set(runs.flatMap(({ removed }) => removed.map((index) => old[index])));
    const came = new Set(runs.flatMap(({ added }) => added.map((index) => now[index])));
    return runs.flatMap((run) => {
      const unpaired = run.removed.filter((index) => !came.has(old[index]));
      const changes = run.added.flatMap((index): Change[] => {
        const item = after[index];
        if (left.has(now[index])) return [{ place: placeOf(file, newData, [...is, index]), moved: true }];
        const counterpart = unpaired.find((other) => (before[other] as Fields)?.type === (item as Fields)?.type);
        if (counterpart === undefined) return [added(item, [...is, index])];
        unpaired.splice(unpaired.indexOf(counterpart), 1);
        return compare(before[counterpart], item, [...was, counterpart], [...is, index]);
      });
      const gone = unpaired.map((index) => ({
        place: placeOf(file, oldData, [...was, index]),
        before: textOf(before[index]),
      }));
      return [...gone, ...changes];
    });
  }
  return compare(oldData ?? {}, newData ?? {}, [], []);
}

function proseChanges(before: string, after: string): Change[] {
  const [old, now] = [before, after].map((text) => text.split(/\r?\n/).filter((line) => line.trim())) as [
    string[],
    string[],
  ];
  return runsOf(old, now).map(({ removed, added }) => {
    const above = added.length ? now.slice(0, added[0]) : old.slice(0, removed[0]);
    const heading = above.findLast((line) => /^#+ /.test(line))?.replace(/^#+ /, '');
    const joined = (lines: string[], positions: number[]) => positions.map((at) => lines[at]).join('\n') || undefined;
    return { place: heading ? `Under “${heading}”` : 'Text', before: joined(old, removed), after: joined(now, added) };
  });
}

/** What differs between two versions of a document, field by field and paragraph by paragraph. */
export function changesBetween(file: string, before?: string | null, after?: string | null): Change[] {
  const [old, now] = [partsOf(file, before ?? ''), partsOf(file, after ?? '')];
  const unreadable = (before && old.data === undefined) || (after && now.data === undefined);
  if (unreadable) return proseChanges(before ?? '', after ?? '');
  return [...fieldChanges(file, old.data, now.data), ...proseChanges(old.prose, now.prose)];
}
