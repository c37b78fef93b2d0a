import { fill } from '../../lib/placeholders';

/** Chooses by the number as it is shown, since 0.98 may be shown as 1. */
export const withCount = (texts: { one: string; other: string }, count: number | string) =>
  fill(`${count}` === '1' ? texts.one : texts.other, { count });
