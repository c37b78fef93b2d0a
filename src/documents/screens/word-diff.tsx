import { diffWordsWithSpace } from 'diff';
import type { Change } from '../difference';

/** A long run of unchanged text is shortened to this many characters at each end. */
const contextLength = 90;

const shortened = (text: string, ends: number) =>
  text.length > 3 * ends ? `${text.slice(0, ends)} … ${text.slice(-ends)}` : text;

export default function WordDiff({ before = '', after = '' }: Change) {
  const whole = [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 200 });
  // If the two texts have little in common, showing both in full is clearer than a word diff.
  const commonLength =
    parts?.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.trim().length), 0) ?? 0;
  const shown = parts && commonLength * 3 > Math.min(before.length, after.length) ? parts : whole;
  return shown.map(({ value, added, removed }, index) => {
    const key = `${index} ${value}`;
    if (!added && !removed) return shortened(value, contextLength);
    if (!value) return null;
    return added ? (
      <ins key={key} className="rounded-[3px] bg-safe/12 px-0.5 text-safe">
        <span className="sr-only">added: </span>
        {shortened(value, 5 * contextLength)}
      </ins>
    ) : (
      <del key={key} className="mr-0.5 rounded-[3px] bg-error/8 px-0.5 text-error">
        <span className="sr-only">removed: </span>
        {shortened(value, 5 * contextLength)}
      </del>
    );
  });
}
