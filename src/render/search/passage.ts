import type { Passage } from '../../site/blog/search';
import { wordsIn } from './words';

const charsBefore = 60;
export const passageLength = 190;

/** Picks the excerpt that contains the most query words. `positions` lists each word's offsets in the text. */
export function passageOf(text: string, positions: number[][]): Passage | undefined {
  const hits = [...new Set(positions.flat())].sort((a, b) => a - b);
  const termsNear = (from: number) =>
    positions.filter((offsets) => offsets.some((at) => at >= from && at < from + passageLength - charsBefore));
  const [best] = hits
    .map((at) => ({ at, count: termsNear(at).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ at }) => at);
  if (best === undefined) return;

  const earliest = Math.max(0, best - charsBefore);
  const before = text.slice(earliest, best);
  const sentence = before.match(/^.*[.?!।] /)?.[0];
  const start = earliest + (sentence?.length ?? (earliest ? before.indexOf(' ') + 1 : 0));
  const space = text.indexOf(' ', start + passageLength);
  const end = space < 0 ? text.length : space;

  const passage: Passage = [];
  let from = start;
  for (const at of hits.filter((at) => at >= start && at < end)) {
    const word = wordsIn(text.slice(at, end)).next().value?.[0] ?? '';
    passage.push(text.slice(from, at), word);
    from = at + word.length;
  }
  passage.push(text.slice(from, end) + (end < text.length ? ' …' : ''));
  if (start && !sentence) passage[0] = `… ${passage[0]}`;
  return passage;
}
