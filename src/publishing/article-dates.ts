import { type Sources, unreadIn } from '../content/data';
import { kindOf } from '../content/read-content';
import { today } from '../lib/time-zones';
import type { Changes } from '../render/snapshot';

/** Dates each article that nobody has dated. It keeps the day on which it first went live, or else gets today. */
export function withDates(edits: Changes, live: Sources, zone: string): Changes {
  const dated = Object.entries(edits).map(([file, data]) => {
    if (!data || kindOf(file) !== 'articles' || data.published || unreadIn(data)) return [file, data];
    const { body, ...fields } = data;
    return [file, { ...fields, published: live[file]?.published ?? today(zone), body }];
  });
  return Object.fromEntries(dated);
}
