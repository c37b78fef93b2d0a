import type { Published } from '../publishing/published';
import type { ContentDb, NamePeriod, RenameRow } from '../store/content-schema';
import { findDraft, listSetAside } from './queries/drafts';

// After a rename, another document can take the old name, so a document is identified by a name and a time together.

/** A timestamp that sorts before every edit. It stands for the time of the documents that a release ships. */
export const beginning = '';

/** The current path of the document that was at `file` at the time `at`. */
export const fileNow = (renames: RenameRow[], file: string, at: string) =>
  renames.reduce((path, each) => (each.created_at >= at && each.old_path === path ? each.new_path : path), file);

/** Every name that the document at `path` has had, each with its period, the current name first. */
export function namePeriodsOf(renames: RenameRow[], path: string, until?: string): NamePeriod[] {
  const earlier = renames.filter(({ created_at }) => !until || created_at < until);
  const after = earlier.findLast(({ old_path }) => old_path === path)?.created_at ?? beginning;
  const arrivals = earlier.filter(({ new_path, created_at }) => new_path === path && created_at > after);
  return [
    { path, after, until },
    ...arrivals.flatMap(({ old_path, created_at }) => namePeriodsOf(renames, old_path, created_at)),
  ];
}

/** Resolves a requested path to the document's current one. A tab opened before a rename still sends the old path. */
export async function currentPathOf(db: ContentDb, { renames, sources, stamps }: Published, file: string) {
  const left = renames.findLast(({ old_path }) => old_path === file)?.created_at;
  if (!left || file in sources || (await findDraft(db, file))) return file;
  const setAsideSince = await listSetAside(db, [{ path: file, after: left }], 1);
  const wasTakenAgain = setAsideSince.length > 0 || (stamps?.[file]?.at ?? beginning) > left;
  return wasTakenAgain ? file : fileNow(renames, file, left);
}
