import { fill } from '../../lib/placeholders';

/** Picks the singular or plural text. Pass the formatted number, because 0.98 may be displayed as 1. */
export const withCount = (texts: { one: string; other: string }, count: number | string) =>
  fill(`${count}` === '1' ? texts.one : texts.other, { count });
