import { withTime } from '../content/articles/dates';
import { frontPlaces } from '../content/articles/front-matter';
import type { Data, Sources } from '../content/data';
import { kindOf } from '../content/read-content';
import type { Changes } from '../render/snapshot';

const placeOf = (data?: Data | null) =>
  data && !data.draft && typeof data.front === 'number' ? data.front : undefined;

/**
 * The articles that must move down because the edits pin another in their place, each with its new place. One that
 * moves below the last place is no longer pinned.
 */
export function displacedBy(edits: Changes, live: Sources): Map<string, number | undefined> {
  const isHeld = ({ publishAt }: Data) => Date.parse(withTime(`${publishAt}`)) > Date.now();
  const pinned = Object.entries(edits).filter(([file, data]) => kindOf(file) === 'articles' && placeOf(data));
  const moved = new Map<string, number | undefined>();
  if (pinned.every(([file, data]) => placeOf(data) === placeOf(live[file]))) return moved;

  const taken = new Set(pinned.flatMap(([, data]) => (data && !isHeld(data) ? placeOf(data) : [])));
  const others = Object.entries(live).filter(
    ([file, data]) => kindOf(file) === 'articles' && !(file in edits) && placeOf(data),
  );
  for (const [file, data] of others.sort(([, a], [, b]) => Number(a.front) - Number(b.front))) {
    let place = Number(data.front);
    while (taken.has(place)) place++;
    taken.add(place);
    if (place !== data.front) moved.set(file, place > frontPlaces ? undefined : place);
  }
  return moved;
}

export function withPlace(data: Data, place: number | undefined): Data {
  const { front, ...unpinned } = data;
  return place ? { ...data, front: place } : unpinned;
}

/** Adds to the edits the articles that they move down. */
export const withPins = (edits: Changes, live: Sources): Changes => ({
  ...edits,
  ...Object.fromEntries(
    [...displacedBy(edits, live)].map(([file, place]) => [file, withPlace(live[file] ?? {}, place)]),
  ),
});
