import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { type Data, type Sources, sameData } from '../content/data';
import { cachedFile } from '../render/file-cache';
import { mediaIn } from '../render/references';
import { idleMs } from '../render/renderer-process';
import { type Changes, type Release, siteFolder, withChanges } from '../render/snapshot';
import type { ContentDb, RevisionRow } from '../store/content-schema';
import type { Store } from '../store/store';
import { withoutClashes } from './clashes';
import { withEarlierListNames } from './lists';
import { uploadsWithoutRevision } from './queries/media';
import { formerNames } from './queries/names';
import { headOf, latestRevisions, readMedia, revisionFormat, sequenceOfHead } from './queries/revisions';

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

/** An article's body is parsed whenever it is read, because a large blog's take more memory as objects. */
export function parseCompactly(json: string | null): Data | null {
  const data = parseData(json);
  if (!data?.body) return data;
  const bytes = Buffer.from(JSON.stringify(data.body));
  return Object.defineProperty(data, 'body', { get: () => JSON.parse(`${bytes}`) });
}

type Revision = Omit<RevisionRow, 'data'> & { data: Data | null };

function overlay(latest: Revision[], { shipped, shippedHashes }: Release) {
  const own = latest.filter(({ as_shipped, document, path }) => !as_shipped || document !== path);
  const changes: Changes = {};
  // Paths are freed first, because another document may have taken the path of one that was renamed or removed.
  for (const { document } of own) if (document in shipped) changes[document] = null;
  for (const { path, data } of own) if (data) changes[path] = data;
  const overtaken = own.filter(
    ({ path, shipped_hash }) =>
      shipped_hash !== (shippedHashes[path] ?? null) && !sameData(changes[path] ?? null, shipped[path] ?? null),
  );
  const stamps: Published['stamps'] = {};
  for (const { path, author, created_at } of latest) stamps[path] = { author, at: created_at };
  return {
    changes,
    sources: withEarlierListNames(withoutClashes(withChanges(shipped, changes), shipped), (file) => file in stamps),
    overtaken: overtaken.map(({ path }) => path),
    stamps,
  };
}

interface Loaded {
  head: string | null;
  /** The newest revision of each document, oldest first. */
  latest: Map<string, Revision>;
  overlay: ReturnType<typeof overlay>;
}

/** Every open editor asks every few seconds, so the documents stay in memory until nobody has asked for a while. */
const loaded = new LRUCache<Release, Loaded>({ max: 4, ttl: idleMs, ttlAutopurge: true, updateAgeOnGet: true });

/** Reads only the revisions since `earlier`, unless a restore has put others before them. */
async function load(db: ContentDb, head: string | null, release: Release, earlier?: Loaded): Promise<Loaded> {
  const since = earlier?.head && (await sequenceOfHead(db, earlier.head));
  const latest = new Map(since ? earlier.latest : []);
  for await (const row of latestRevisions(db, since || 0, head)) {
    if (row.format > revisionFormat) throw new Error(`${row.path} was published by a newer release. Upgrade this one.`);
    latest.delete(row.document);
    latest.set(row.document, { ...row, data: parseCompactly(row.data) });
  }
  return { head, latest, overlay: overlay([...latest.values()], release) };
}

/** What it gives is shared, so never change it. */
export async function readPublished({ content }: Pick<Store, 'content'>, release: Release): Promise<Published> {
  const [head, uploads, renamed] = await Promise.all([
    headOf(content),
    uploadsWithoutRevision(content),
    formerNames(content),
  ]);
  const known = loaded.get(release);
  const now = known?.head === head ? known : await load(content, head, release, known);
  if (now !== known) loaded.set(release, now);
  const { sources } = now.overlay;
  const library = Object.fromEntries(uploads.flatMap(({ file, hash }) => (sources[file] ? [] : [[file, { hash }]])));
  return { head, ...now.overlay, library, renamed };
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
