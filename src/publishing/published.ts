import { readFile } from 'node:fs/promises';
import type { Sources } from '../content/content';
import { mediaNamedIn } from '../content/media';
import { cachedFile, hashOf } from '../render/file-cache';
import { type Changes, type Release, siteFolder, withChanges } from '../render/snapshot';
import type { RenameRow } from '../store/content-schema';
import type { Store } from '../store/store';
import { listLibrary } from './queries/media';
import { listRenames } from './queries/renames';
import { latestRevisions, readMedia, revisionFormat } from './queries/revisions';

/** The documents as visitors should see them: the shipped files, overlaid with everything published since. */
export interface Published {
  head: string | null;
  changes: Changes;
  sources: Sources;
  /** Documents whose shipped file has changed since a revision replaced it. */
  overtaken: string[];
  /** The hash of each file in the media library, published or not. */
  library: Sources;
  /** Oldest first. */
  renames: RenameRow[];
  /** Who last published or removed each file, and when. */
  stamps?: Record<string, { author: string; at: string }>;
}

export const shippedHash = ({ shipped }: Release, file: string) =>
  shipped[file] === undefined ? null : hashOf(shipped[file]);

export async function readPublished(store: Pick<Store, 'content'>, release: Release): Promise<Published> {
  const latest = await latestRevisions(store.content);
  const newer = latest.find(({ format }) => format > revisionFormat);
  if (newer) throw new Error(`${newer.path} was published by a newer release. Upgrade this one.`);

  // A revision equal to the shipped text is not an override, so later releases can update that document again.
  const own = latest.filter(({ body, shipped_hash }) => (body === null ? null : hashOf(body)) !== shipped_hash);
  const changes = Object.fromEntries(own.map(({ path, body }) => [path, body]));
  const overtaken = own.filter(
    ({ path, body, shipped_hash }) =>
      shipped_hash !== shippedHash(release, path) && body !== (release.shipped[path] ?? null),
  );
  return {
    head: latest.at(-1)?.id ?? null,
    changes,
    sources: withChanges(release.shipped, changes),
    overtaken: overtaken.map(({ path }) => path),
    stamps: Object.fromEntries(latest.map(({ path, author, created_at }) => [path, { author, at: created_at }])),
    renames: await listRenames(store.content),
    library: Object.fromEntries((await listLibrary(store.content)).map(({ file, hash }) => [file, hash])),
  };
}

/** Adds to the edits any library files that they use and that are not published yet. */
export function withMedia(edits: Changes, { sources, library }: Published): Changes {
  const named = Object.values(edits).flatMap((text) => mediaNamedIn(text ?? ''));
  const added = named.filter((file) => library[file] && !sources[file]);
  return { ...Object.fromEntries(added.map((file) => [file, library[file] ?? null])), ...edits };
}

/** The bytes of a file in `media/`, from the store or else from the build. */
export const mediaBytes = async (store: Store, build: string, hash: string) =>
  (await readMedia(store.content, hash)) ?? readFile(cachedFile(siteFolder(build), hash));
