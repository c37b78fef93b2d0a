import type { FieldValues } from '../../forms/fields';

/** Within this time, a second submission of a form by the same person counts as a correction. */
export const correctionMs = 60 * 60_000;

export const nameIn = ({ name, firstName = '', lastName = '' }: FieldValues) =>
  (name ?? `${firstName} ${lastName}`).trim().toLowerCase();

/** Whether two texts differ only within two neighbouring characters. */
function isTypoOf(one: string, other: string) {
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  return Math.max(one.length, other.length) - start - end <= 2;
}

/** Whether the same person sent both forms, allowing for a typo in the name or the email address. */
export function isLastSender(last: FieldValues, values: FieldValues): boolean {
  const [email, lastEmail] = [values.email?.toLowerCase() ?? '', last.email?.toLowerCase() ?? ''];
  return email === lastEmail || (nameIn(values) ? nameIn(values) === nameIn(last) : isTypoOf(email, lastEmail));
}
