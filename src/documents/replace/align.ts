import { diffArrays } from 'diff';

/** For each item of one list, its index in another, if it is there. */
export type Alignment = (number | undefined)[];

/** Beyond this many edits, two lists count as having nothing in common. */
const maxEditLength = 1000;

function forwards(from: string[], to: string[]): Alignment {
  const places: Alignment = from.map(() => undefined);
  let [was, is] = [0, 0];
  for (const { added, removed, count } of diffArrays(from, to, { maxEditLength }) ?? []) {
    for (let step = 0; step < count && !added && !removed; step++) places[was + step] = is + step;
    if (!added) was += count;
    if (!removed) is += count;
  }
  return places;
}

const keyOf = (item: unknown) => JSON.stringify(item);
const sharedStart = (a: string[], b: string[]) => [...a, undefined].findIndex((item, at) => !item || item !== b[at]);

/** Matches equal items in order. It works from the end at which more is unchanged, which settles repeated words. */
export function align(fromItems: unknown[], toItems: unknown[]): Alignment {
  const [from, to] = [fromItems.map(keyOf), toItems.map(keyOf)];
  const [a, b] = [from.toReversed(), to.toReversed()];
  if (sharedStart(from, to) >= sharedStart(a, b)) return forwards(from, to);
  return forwards(a, b)
    .map((place) => (place === undefined ? place : to.length - 1 - place))
    .reverse();
}

const wordsIn = (value: unknown): string[] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, inner]) => (key === 'type' ? [] : wordsIn(inner)))
    : (`${value}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);

/** The words of a value. A repeated word is numbered, so that each use counts. */
export function vocabularyOf(value: unknown): Set<string> {
  const counts = new Map<string, number>();
  return new Set(wordsIn(value).map((word) => `${word} ${counts.set(word, (counts.get(word) ?? 0) + 1).get(word)}`));
}

/** From 0 for no word in common, to 1 for the same words. */
export const likeness = (a: Set<string>, b: Set<string>) =>
  (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);

const leastLikeness = 0.3;

/** Like `align`, but it also finds the items that were moved or edited. */
export function alignLoosely(from: unknown[], to: unknown[]): Alignment {
  const places = align(from, to);
  const taken = new Set(places);
  const lost = [...from.keys()].filter((at) => places[at] === undefined);
  const spare = [...to.keys()].flatMap((at) => (taken.has(at) ? [] : { at, words: vocabularyOf(to[at]) }));
  const candidates = lost.flatMap((was) => {
    const own = vocabularyOf(from[was]);
    const scored = spare.map(({ at, words }) => ({ was, is: at, score: likeness(own, words) }));
    return scored.filter(({ score }) => score >= leastLikeness);
  });
  for (const { was, is } of candidates.sort((a, b) => b.score - a.score)) {
    if (places[was] !== undefined || taken.has(is)) continue;
    places[was] = is;
    taken.add(is);
  }
  return places;
}
