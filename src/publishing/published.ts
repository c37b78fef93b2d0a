import { readFile } from 'node:fs/promises';
import { type Data, type Sources, sameData } from '../content/data';
import { cachedFile } from '../render/file-cache';
import { mediaIn } from '../render/references';
import { type Changes, type Release, siteFolder, withChanges } from '../render/snapshot';
import type { ContentDb } from '../store/content-schema';
import type { Store } from '../store/store';
import { listLibrary } from './queries/media';
import { formerNames } from './queries/names';
import { headOf, latestRevisions, readMedia, revisionFormat } from './queries/revisions';

/** The documents as visitors should see them: the shipped files, overlaid with everything published since. */
export interface Published {
  head: string | null;
  changes: Changes;
  sources: Sources;
  /** Documents whose shipped file has changed since a revision replaced it. */
  overtaken: string[];
  /** Who last published or removed each file, and when. */
  stamps: Record<string, { author: string; at: string }>;
  /** The uploads that have no revision yet. For any other file, `sources` has the truth. */
  library: Sources;
  /** The present path of each renamed document, by its earlier paths. */
  renamed: Record<string, string>;
}

export const asShipped = ({ shipped }: Release): Published => ({
  head: null,
  changes: {},
  sources: shipped,
  overtaken: [],
  stamps: {},
  library: {},
  renamed: {},
});

export const parseData = (json: string | null): Data | null => JSON.parse(json ?? 'null');

async function overlayRevisions(db: ContentDb, head: string | null, { shipped, shippedHashes }: Release) {
  const latest = await latestRevisions(db);
  const newer = latest.find(({ format }) => format > revisionFormat);
  if (newer) throw new Error(`${newer.path} was published by a newer release. Upgrade this one.`);

  const own = latest.filter(({ as_shipped, document, path }) => !as_shipped || document !== path);
  const changes: Changes = {};
  // Paths are freed first, because another document may have taken the path of one that was renamed or removed.
  for (const { document } of own) if (document in shipped) changes[document] = null;
  for (const { path, data } of own) if (data) changes[path] = parseData(data);
  const overtaken = own.filter(
    ({ path, shipped_hash }) =>
      shipped_hash !== (shippedHashes[path] ?? null) && !sameData(changes[path] ?? null, shipped[path] ?? null),
  );
  return {
    head,
    changes,
    sources: withChanges(shipped, changes),
    overtaken: overtaken.map(({ path }) => path),
    stamps: Object.fromEntries(latest.map(({ path, author, created_at }) => [path, { author, at: created_at }])),
  };
}

/** The last overlay of each release. Every open editor asks for it every few seconds, so never change what it holds. */
const overlays = new WeakMap<Release, Awaited<ReturnType<typeof overlayRevisions>>>();

export async function readPublished({ content }: Pick<Store, 'content'>, release: Release): Promise<Published> {
  const [head, known] = [await headOf(content), overlays.get(release)];
  const overlay = known?.head === head ? known : await overlayRevisions(content, head, release);
  overlays.set(release, overlay);
  // A row without a date only holds the alt text of a shipped file, which this release may have dropped.
  const uploads = (await listLibrary(content)).filter(
    ({ file, added_at }) => added_at && !overlay.stamps[file] && !overlay.sources[file],
  );
  return {
    ...overlay,
    library: Object.fromEntries(uploads.map(({ file, hash }) => [file, { hash }])),
    renamed: await formerNames(content),
  };
}

/** Adds to the edits any library files that they use and that are not published yet. */
export function withMedia(edits: Changes, { library }: Published): Changes {
  const named = Object.entries(edits).flatMap(([file, data]) => (data ? mediaIn(file, data) : []));
  const added = named.filter((file) => library[file]);
  return { ...Object.fromEntries(added.map((file) => [file, library[file] ?? null])), ...edits };
}

/** The bytes of a file in `media/`, from the store or else from the build. */
export const mediaBytes = async (store: Store, build: string, hash: string) =>
  (await readMedia(store.content, hash)) ?? readFile(cachedFile(siteFolder(build), hash));
