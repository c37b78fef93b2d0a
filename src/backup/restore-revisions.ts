import { randomUUID } from 'node:crypto';
import { type Sources, sameData } from '../content/data';
import { parseData } from '../publishing/published';
import { revisionFormat } from '../publishing/queries/revisions';
import type { Release } from '../render/snapshot';
import type { ContentDb, RevisionRow } from '../store/content-schema';
import {
  type BackupContent,
  byDocument,
  type ContentRows,
  idsOf,
  type Notice,
  type Revision,
  type Update,
} from './content-rows';
import { storePaths } from './restore-names';

/** The author of a revision that only keeps a restored version off the site. It is nobody's work. */
export const restoreAuthor = 'Restore from a backup';

/**
 * Finds the documents whose newest version is the backup's. A version that already has the other in its history is
 * the newer, whatever the clocks said. `changing` are those of the `updates` that make a difference to the site.
 */
export async function compareVersions(ours: ContentRows, theirs: BackupContent, release: Release, live: Sources) {
  const [ourIds, theirIds] = [idsOf(ours.revisions), idsOf(theirs.revisions)];
  const [latest, paths] = [byDocument(ours.revisions), storePaths(ours, release)];
  const [updates, changing, replacing, older]: [Update[], Update[], Update[], Update[]] = [[], [], [], []];
  for (const [document, revision] of byDocument(theirs.revisions)) {
    const { id, path, format, as_shipped, created_at } = revision;
    if (ourIds.has(id)) continue;
    if (format > revisionFormat) throw new Error(`${path} was published by a newer release. Upgrade this one.`);
    const isAsShipped = as_shipped && document === path;
    const data = isAsShipped ? (release.shipped[path] ?? null) : parseData(await theirs.revisionData(revision));
    const [own, ownPath = ''] = [latest.get(document), paths.get(document)];
    const update = { document, path, data, livePath: ownPath in live ? ownPath : undefined };
    const differs = !sameData(data, live[ownPath] ?? null) || (data !== null && path !== ownPath);
    const hasDiverged = own !== undefined && !theirIds.has(own.id);
    if (hasDiverged && own.created_at >= created_at) {
      if (differs) older.push(update);
      continue;
    }
    updates.push(update);
    if (differs) changing.push(update);
    if (differs && hasDiverged && own.author !== restoreAuthor) replacing.push(update);
  }
  const notices = (rejected: Map<Update, unknown>): Notice[] => [
    ...older.map(({ document, data }) => ({
      document,
      message: data
        ? "It was changed or removed here later, so that stays. The backup's version is in History."
        : 'The backup had it removed, but it was published here later, so it stays.',
    })),
    ...replacing
      .filter((update) => !rejected.has(update))
      .map(({ document, data }) => ({
        document,
        message: `The backup ${data ? 'has a newer version, which is now live' : 'had it removed later'}. This store's version is in History.`,
      })),
  ];
  return { updates, changing, notices };
}

/** Merges two histories by time, and keeps the order within each. */
function interleave(ours: Revision[], theirs: Revision[]): Revision[] {
  const merged: Revision[] = [];
  let next = 0;
  for (const own of ours) {
    for (let other = theirs[next]; other && other.created_at <= own.created_at; other = theirs[++next])
      merged.push(other);
    merged.push(own);
  }
  return [...merged, ...theirs.slice(next)];
}

/**
 * Follows a restored version that must not go live, where the store has no revision to put after it. It takes that
 * version's time, so that a newer backup can still bring a newer one.
 */
const asReleased = ({ document, created_at }: Revision, path: string, release: Release): RevisionRow => ({
  id: randomUUID(),
  sequence: 0,
  document,
  path,
  data: document in release.shipped ? JSON.stringify(release.shipped[document]) : null,
  format: revisionFormat,
  shipped_hash: release.shippedHashes[path] ?? null,
  as_shipped: 1,
  author: restoreAuthor,
  created_at,
});

/** Adds the revisions that the store lacks, and returns how many. Only the `updates` change what is live. */
export async function restoreRevisions(
  trx: ContentDb,
  ours: ContentRows,
  theirs: BackupContent,
  release: Release,
  paths: Map<string, string>,
  updates: Update[],
): Promise<number> {
  const [known, updated, latest] = [idsOf(ours.revisions), byDocument(updates), byDocument(ours.revisions)];
  const missing = theirs.revisions.filter(({ id }) => !known.has(id));
  const merged = interleave(ours.revisions, missing);
  const lastByTime = byDocument(merged);
  const live = [...byDocument(missing)].map(([document, last]) =>
    updated.has(document) ? last : (latest.get(document) ?? asReleased(last, paths.get(document) ?? document, release)),
  );
  const moved = new Set(live.filter((revision) => lastByTime.get(revision.document) !== revision));
  const order: (Revision | RevisionRow)[] = [...merged.filter((revision) => !moved.has(revision)), ...moved];

  // Numbering on from the highest keeps each number unique, and changes the head, so a running server catches up.
  let sequence = ours.revisions.at(-1)?.sequence ?? 0;
  const firstChange = order.findIndex((revision, index) => revision !== ours.revisions[index]);
  for (const revision of firstChange < 0 ? [] : order.slice(firstChange)) {
    sequence++;
    if (known.has(revision.id)) {
      await trx.updateTable('revisions').set({ sequence }).where('id', '=', revision.id).execute();
      continue;
    }
    const data = 'data' in revision ? revision.data : await theirs.revisionData(revision);
    await trx
      .insertInto('revisions')
      .values({ ...revision, sequence, data })
      .execute();
  }
  return missing.length;
}
