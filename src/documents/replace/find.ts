import { setImmediate } from 'node:timers/promises';
import type { Data } from '../../content/data';
import { kindOf } from '../../content/read-content';
import { groupBy } from '../../lib/group-by';
import { subjectOf } from '../../publishing/addresses';
import { hashOf } from '../../render/file-cache';
import type { Editor } from '../editor';
import { listSchedules } from '../queries/schedules';
import { readWorkspace } from '../workspace';
import { createMatcher, type Match, type Search } from './matches';

/** One version of a document: what is live, its draft, or what is scheduled. */
export interface Copy {
  file: string;
  state: 'live' | 'draft' | 'scheduled';
  data: Data;
}

/** A match as it is shown: once, however many copies of its document have it. */
export interface Place extends Match, Copy {
  /** Whether it is the English side of a translation, which changes with the English text. */
  follows?: boolean;
}

export const maxPlaces = 30_000;

/** Leads are taken on this thread, so work on the whole site lets other requests in after each document. */
export async function* inTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  for (const item of items) {
    yield item;
    await setImmediate();
  }
}

const kindOrder = ['pages', 'menus', 'forms', 'jobs', undefined, 'articles', 'translations'];
const rankOf = (file: string) => kindOrder.indexOf(kindOrder.find((kind) => kind === kindOf(file)));

/** A match that is live too is shown as live, at its position in the draft, which is what the editor opens. */
function placesOf(copies: (Copy & { matches: Match[] })[]): Place[] {
  const places = new Map<string, Place>();
  for (const { matches, ...copy } of copies) {
    const repeats = new Map<string, number>();
    for (const match of matches) {
      repeats.set(match.id, (repeats.get(match.id) ?? 0) + 1);
      const key = `${match.id} ${repeats.get(match.id)}`;
      const state = places.get(key)?.state;
      if (!state || copy.state === 'draft') places.set(key, { ...copy, ...match, state: state ?? copy.state });
    }
  }
  return [...places.values()];
}

/** Gives the English side of each translation the tick of the text that it translates. */
function withEnglishTicks(places: Place[]): Place[] {
  const english = new Map<string, Place>();
  for (const place of places.toReversed())
    if (!['articles', 'translations'].includes(`${kindOf(place.file)}`) && !place.caution)
      for (const scope of ['', place.file]) english.set(`${scope} ${place.start} ${place.text}`, place);
  return places.map((place) => {
    if (kindOf(place.file) !== 'translations' || place.field.at(-1) !== 'original') return place;
    const { page } = subjectOf(place.file);
    const original = english.get(`${page && `pages/${page}.yaml`} ${place.start} ${place.text}`);
    return original ? { ...place, id: original.id, follows: true } : place;
  });
}

/** Searches every document, with its draft and its schedule. It stops once there are too many places. */
export async function findPlaces(editor: Editor, search: Search) {
  const schedules = await listSchedules(editor.store.content);
  const workspace = await readWorkspace(editor);
  const all: Copy[] = [
    ...Object.entries(workspace.live).map(([file, data]) => ({ file, data, state: 'live' as const })),
    ...[...workspace.drafts].map(([file, { data }]) => ({ file, data, state: 'draft' as const })),
    ...schedules.map(({ path, data }) => ({ file: path, data, state: 'scheduled' as const })),
  ];
  const documents = [...groupBy(all, ({ file }) => file)]
    .map(([file, copies]) => ({ file, copies, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank || (a.file < b.file ? -1 : 1));

  const matcher = createMatcher(search, workspace.placeholders);
  const copies: (Copy & { matches: Match[] })[] = [];
  const found: Place[] = [];
  for await (const document of inTurns(documents)) {
    const searched = document.copies.map((copy) => ({ ...copy, matches: matcher.matchesIn(copy.file, copy.data) }));
    copies.push(...searched);
    for (const place of placesOf(searched)) found.push(place);
    if (found.length > maxPlaces) break;
  }
  const places = withEnglishTicks(found);
  return {
    workspace,
    matcher,
    copies,
    places,
    isTooMany: places.length > maxPlaces,
    /** Changes when a place comes or goes, or the text around one changes. */
    version: hashOf(JSON.stringify([search, found.map(({ id, state }) => id + state)])),
  };
}

export type Found = Awaited<ReturnType<typeof findPlaces>>;
