import { describeFault, type Fault } from '../content/fault';
import { withScratchFolder } from '../lib/scratch-folders';
import { type Published, readPublished } from '../publishing/published';
import { checkEdits, type Installation, openInstallation } from '../publishing/publishing';
import { addToLibrary } from '../publishing/queries/media';
import { type ContentDb, revisionsLock } from '../store/content-schema';
import type { Store } from '../store/store';
import { alignBackup } from './align-backup';
import { type ContentRows, type Notice, readContentRows, type Update } from './content-rows';
import { type Check, findRejected } from './find-rejected';
import { outdatedDrafts, restoreDrafts } from './restore-drafts';
import { heldPaths, restoreNames } from './restore-names';
import { compareVersions, restoreRevisions } from './restore-revisions';

export interface RestoredContent {
  revisions: number;
  /** What was set aside, renamed or left for someone to decide, and why. */
  notices: { path: string; message: string }[];
}

/**
 * Merges a backup's documents into the store, whose media bytes must be restored first. The resulting site is checked
 * beforehand, and then everything is written in one transaction.
 */
export async function restoreContent(from: ContentDb, store: Store): Promise<RestoredContent> {
  const { names, library } = await readContentRows(from);
  if (names.length + library.length === 0) return { revisions: 0, notices: [] };
  return withScratchFolder('restore', async (folder) => {
    const site = await openInstallation(folder);
    try {
      for (;;) {
        const restored = await tryRestoring(from, store, site);
        if (restored) return restored;
      }
    } finally {
      await site.renderer.close();
    }
  });
}

/** Everything that the check's result depends on. Typing in a draft does not change it. */
const stateOf = ({ revisions, names, drafts, library }: ContentRows) =>
  JSON.stringify([revisions.at(-1), names, drafts.map(({ document }) => document), library]);

/** Returns undefined, having written nothing, if someone published, created or uploaded something during the check. */
async function tryRestoring(from: ContentDb, store: Store, site: Installation): Promise<RestoredContent | undefined> {
  const { release } = site;
  const checked = await readContentRows(store.content);
  const published = await readPublished(store, release);
  const { backup, renamedMedia } = await alignBackup(from, store.content, checked, release);
  const { updates, changing, notices } = await compareVersions(checked, backup, release, published.sources);
  const rejected = await findRejected(changing, checker(store, site, checked, published));
  const accepted = updates.filter((update) => !rejected.has(update));

  return store.content.transaction().execute(async (trx) => {
    await store.lock(trx, [revisionsLock]);
    const ours = await readContentRows(trx);
    if (stateOf(ours) !== stateOf(checked)) return;
    const paths = await restoreNames(trx, ours, backup, release, published.sources, accepted);
    const revisions = await restoreRevisions(trx, ours, backup, release, paths, accepted);
    const after = await readPublished({ content: trx }, release);
    // A file's latest revision outranks its row, so a row cannot bring back a deleted file or older bytes.
    for (const row of backup.library) await addToLibrary(trx, row);
    const all: Notice[] = [
      ...[...rejected].map(([update, faults]) => ({ document: update.document, message: whyRejected(update, faults) })),
      ...notices(rejected),
      ...(await restoreDrafts(trx, ours, backup)),
      ...(await outdatedDrafts(trx, ours, published, after)),
      ...[...renamedMedia]
        .filter(([, name]) => !published.library[name] && !published.stamps[name])
        .map(([document, name]) => ({
          document,
          message: `This store has another file of that name. The backup's is now ${name}, also in its documents.`,
        })),
    ];
    return {
      revisions,
      notices: all.map(({ document, message }) => ({ path: paths.get(document) ?? document, message })),
    };
  });
}

/** Checks updates with the publisher. Faults that the site has without them are not theirs. */
function checker(store: Store, site: Installation, ours: ContentRows, published: Published): Check {
  // Without the library, the check cannot count on a file that a publish would add and a restore does not.
  const faultsWith = (edits = {}) => checkEdits(site, { ...published, library: {} }, edits, store);
  let existing: Set<string> | undefined;
  return async (updates) => {
    const held = heldPaths(ours, site.release, published.sources, updates);
    const taken = updates.filter(({ path, data }) => data && held.has(path));
    if (taken.length) return taken.map(({ path }) => ({ file: path, message: 'another document has this name' }));

    const freed = updates.flatMap(({ livePath }) => (livePath ? [[livePath, null]] : []));
    const written = updates.flatMap(({ path, data }) => (data ? [[path, data]] : []));
    const faults = await faultsWith(Object.fromEntries([...freed, ...written]));
    if (faults.length) existing ??= new Set((await faultsWith()).map((fault) => describeFault(fault)));
    return faults.filter((fault) => !existing?.has(describeFault(fault)));
  };
}

const faultsShown = 3;

const whyRejected = ({ data }: Update, faults: Fault[]) =>
  [
    data
      ? "The backup's version is in History and not live, because the site would fail its checks:"
      : 'The backup had it removed, but it stays, because the site would fail its checks:',
    ...faults.slice(0, faultsShown).map((fault) => `  ${describeFault(fault)}`),
    ...(faults.length > faultsShown ? [`  and ${faults.length - faultsShown} more`] : []),
  ].join('\n');
