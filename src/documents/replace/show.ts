import { kinds } from '../../content/kinds';
import { groupBy } from '../../lib/group-by';
import { placeOf } from '../places';
import type { Found, Place } from './find';

const perPage = 100;
const contextLength = 70;

/** The words on either side of a match, cut between words. */
function contextOf({ text, start, end }: Place) {
  const [from, to] = [start - contextLength, end + contextLength];
  return {
    before: from > 0 ? `…${text.slice(from, start).replace(/^\S*\s/, ' ')}` : text.slice(0, start),
    found: text.slice(start, end),
    after: to < text.length ? `${text.slice(end, to).replace(/\s\S*$/, ' ')}…` : text.slice(end),
  };
}

function showPlace(place: Place) {
  const { id, file, data, field, part, state, caution, follows } = place;
  return {
    id,
    file,
    state,
    caution,
    follows,
    label: [placeOf(file, data, field), part?.name].filter(Boolean).join(' › '),
    field: [...field, ...(part?.path ?? [])],
    ...contextOf(place),
  };
}

/** Every document with the ids of its places, for counting and ticking, and one page of places in full. */
export function showFound(
  { places: all, workspace, version, isTooMany }: Found,
  wanted: number,
  onlyCautions: boolean,
) {
  const places = isTooMany ? [] : all;
  const cautioned = places.filter(({ caution }) => caution);
  const listed = onlyCautions ? cautioned : places;
  const pages = Math.max(1, Math.ceil(listed.length / perPage));
  const page = Math.min(wanted, pages);
  return {
    version,
    isTooMany,
    page,
    pages,
    documents: [...groupBy(places, ({ file }) => file)].map(([file, own]) => {
      const { title, kind, path } = workspace.describe(file);
      const { label } = kinds[kind];
      return {
        file,
        title,
        detail: path ?? (title.startsWith(label) ? 'Settings' : label),
        ids: own.map(({ id }) => id),
      };
    }),
    cautioned: cautioned.map(({ id }) => id),
    places: listed.slice((page - 1) * perPage, page * perPage).map(showPlace),
  };
}
