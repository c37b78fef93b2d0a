import type { Sources } from '../content/data';
import { writeName } from '../publishing/queries/names';
import type { Release } from '../render/snapshot';
import type { ContentDb, NameRow } from '../store/content-schema';
import { byDocument, type ContentRows, currentPaths, type Update } from './content-rows';

/** Each document's path in the store. A shipped document has no row until it is edited. */
export function storePaths(ours: ContentRows, { shipped }: Release): Map<string, string> {
  const named = new Set(ours.names.map(({ path }) => path));
  const untouched = Object.keys(shipped).filter((path) => !named.has(path));
  return new Map([...untouched.map((path) => [path, path] as const), ...currentPaths(ours)]);
}

/** The paths that stay with the store's documents, despite these updates, because those are live or have a draft. */
export function heldPaths(ours: ContentRows, release: Release, live: Sources, updates: Update[]): Set<string> {
  const [updated, drafts] = [byDocument(updates), byDocument(ours.drafts)];
  const held = [...storePaths(ours, release)].filter(
    ([document, path]) => !updated.has(document) && (path in live || drafts.has(document)),
  );
  return new Set(held.map(([, path]) => path));
}

/**
 * Gives every document of either side one current name, and returns them. A live document has its revision's path.
 * Any other gets a number if its path is taken, as after a rename. All other paths become former names.
 */
export async function restoreNames(
  trx: ContentDb,
  ours: ContentRows,
  theirs: ContentRows,
  release: Release,
  live: Sources,
  updates: Update[],
): Promise<Map<string, string>> {
  const [own, held] = [[...storePaths(ours, release)], heldPaths(ours, release, live, updates)];
  const [theirPaths, updated] = [currentPaths(theirs), byDocument(updates)];
  const wishes = [
    ...own.filter(([, path]) => held.has(path)),
    ...updates.flatMap(({ document, path, data }) => (data ? [[document, path] as const] : [])),
    ...own.filter(([document]) => !updated.has(document)),
    ...theirPaths,
  ];
  const rows = new Map<string, NameRow>(
    [...theirs.names, ...ours.names].map((row) => [row.path, { ...row, is_current: 0 }]),
  );
  const paths = new Map<string, string>();
  for (const [document, wish] of wishes) {
    if (paths.has(document)) continue;
    const isFree = (path: string) =>
      path === wish
        ? !rows.get(path)?.is_current
        : !(path in release.shipped) && (rows.get(path)?.document ?? document) === document;
    let path = wish;
    for (let number = 2; !isFree(path); number++) path = wish.replace(/(?=\.\w+$)/, `-${number}`);
    rows.set(path, { path, document, is_current: 1 });
    paths.set(document, path);
  }

  const before = new Map(ours.names.map((row) => [row.path, row]));
  for (const row of rows.values()) {
    const old = before.get(row.path);
    const isUntouched = !old && row.path === row.document && !theirPaths.has(row.document);
    if (!isUntouched && (old?.document !== row.document || old.is_current !== row.is_current))
      await writeName(trx, row);
  }
  return paths;
}
