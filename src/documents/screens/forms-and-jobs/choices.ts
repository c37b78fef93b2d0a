import { distance } from 'fastest-levenshtein';
import { type Option, valueOfOption } from '../../../forms/form';

/** Whether one text is another with its spelling corrected. A changed number is never that. */
function isRespelling(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((text) => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
  const marksIn = (text: string) => text.match(/\d+|[<>+#]/g)?.join(' ');
  if (marksIn(one) !== marksIn(other)) return false;
  const shortest = Math.min(a.length, b.length);
  const isSwapped = [...a].sort().join() === [...b].sort().join();
  return distance(a, b) <= (shortest < 4 ? 0 : shortest > 7 || isSwapped ? 2 : 1);
}

export const sentAs = (label: string, value: string): Option => (value === label ? { label } : { label, value });

/**
 * The choices that these lines stand for, given those there were `before`. A corrected spelling goes on sending what it
 * sent, and any other new line sends its own words. A form that was never published has sent nothing yet.
 */
export function choicesFor(lines: string[], before: Option[], wasPublished: boolean): Option[] {
  const gone = new Set(before.filter(({ label }) => !lines.includes(label)));
  return lines.map((label) => {
    const same = before.find((option) => option.label === label);
    const corrected = same ? undefined : [...gone].find((option) => isRespelling(option.label, label));
    if (!corrected) return same ?? { label };
    gone.delete(corrected);
    return wasPublished || corrected.value ? sentAs(label, valueOfOption(corrected)) : { label };
  });
}

/** The choice whose place the one `at` this index has taken, if what that sent is sent no longer. */
export function replacedBy(at: number, now: Option[], before: Option[]): Option | undefined {
  const lackedBy = (others: Option[]) => (option: Option) =>
    !others.some((other) => valueOfOption(other) === valueOfOption(option));
  return before.filter(lackedBy(now))[now.filter(lackedBy(before)).indexOf(now[at] as Option)];
}
