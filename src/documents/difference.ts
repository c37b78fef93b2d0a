import { diffArrays } from 'diff';
import { type Data, isData, listIn, unreadIn, withoutComments } from '../content/data';
import type { FieldPath } from '../content/fault';
import { kindOf } from '../content/read-content';
import { plainTextOf, withReadableText } from '../content/rich-text/plain-text';
import type { RichNode } from '../content/rich-text/schema';
import { writeDocumentFile } from '../render/document-files';
import { schemaOf } from '../render/document-schema';
import { placeOf } from './places';

export interface Change {
  place: string;
  before?: string;
  after?: string;
  moved?: boolean;
}

/** Beyond this many edits the diff gives up and treats the whole list as replaced, which keeps it fast. */
const maxEditLength = 1000;

/** The runs in which two lists differ, as indexes into each list. */
function runsOf(before: string[], after: string[]) {
  // An item that only one list has is surely a change. Leaving those out keeps a large import within the diff's limit.
  const sharedWith = (list: string[], other: Set<string>) => [...list.entries()].filter(([, item]) => other.has(item));
  const [old, now] = [sharedWith(before, new Set(after)), sharedWith(after, new Set(before))];
  const parts = diffArrays(old, now, { maxEditLength, comparator: (a, b) => a[1] === b[1] }) ?? [];
  const unchanged: [number, number][] = [];
  let [inOld, inNow] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let step = 0; step < count && !added && !removed; step++)
      unchanged.push([old[inOld + step]?.[0] ?? 0, now[inNow + step]?.[0] ?? 0]);
    if (!added) inOld += count;
    if (!removed) inNow += count;
  }
  const between = (from: number, to: number) => Array.from({ length: to - from - 1 }, (_, index) => from + 1 + index);
  return [...unchanged, [before.length, after.length] as const]
    .map(([was, is], at) => {
      const [lastWas, lastIs] = unchanged[at - 1] ?? [-1, -1];
      return { removed: between(lastWas, was), added: between(lastIs, is) };
    })
    .filter(({ added, removed }) => added.length || removed.length);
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
    if (isData(before) && isData(after) && before.type === after.type)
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
        const counterpart = unpaired.find((other) => (before[other] as Data)?.type === (item as Data)?.type);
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

/** A paragraph, list or table as text, or a line of a source. */
interface Passage {
  text: string;
  isHeading?: boolean;
}

function passageChanges(old: Passage[], now: Passage[]): Change[] {
  const texts = (passages: Passage[]) => passages.map(({ text }) => text);
  const joined = (passages: Passage[], at: number[]) =>
    at.map((index) => passages[index]?.text).join('\n') || undefined;
  return runsOf(texts(old), texts(now)).map(({ removed, added }) => {
    const above = added.length ? now.slice(0, added[0]) : old.slice(0, removed[0]);
    const heading = above.findLast(({ isHeading }) => isHeading)?.text.replace(/^#+ /, '');
    return { place: heading ? `Under “${heading}”` : 'Text', before: joined(old, removed), after: joined(now, added) };
  });
}

const maxChanges = 100;

/** Nobody reads thousands of changes, so the rest are only counted. */
function firstOf(changes: Change[]): Change[] {
  const more = changes.length - maxChanges;
  return more > 0 ? [...changes.slice(0, maxChanges), { place: `And ${more.toLocaleString('en-IN')} more.` }] : changes;
}

/** What differs between two versions of a document, field by field and paragraph by paragraph. */
export function changesBetween(file: string, before?: Data | null, after?: Data | null): Change[] {
  const linesOf = (data?: Data | null) =>
    (data ? writeDocumentFile(file, data).split('\n') : []).map((text) => ({ text }));
  if (unreadIn(before) || unreadIn(after)) return firstOf(passageChanges(linesOf(before), linesOf(after)));
  const fieldsOf = (data?: Data | null) => ({
    ...withReadableText(schemaOf(file), withoutComments(data ?? {})),
    ...(kindOf(file) === 'articles' && { body: undefined }),
  });
  const passagesOf = (data?: Data | null) =>
    (kindOf(file) === 'articles' ? (listIn(data, 'body') as RichNode[]) : []).map((node) => ({
      text: plainTextOf(node),
      isHeading: node.type === 'heading',
    }));
  return firstOf([
    ...fieldChanges(file, fieldsOf(before), fieldsOf(after)),
    ...passageChanges(passagesOf(before), passagesOf(after)),
  ]);
}
