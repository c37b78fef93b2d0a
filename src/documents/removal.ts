import { moveMailings } from '../audience/mailings';
import { nameOf } from '../content/document-name';
import { kindOf } from '../content/read-content';
import { recordRename } from '../publishing/queries/renames';
import { lastRevisionId } from '../publishing/queries/revisions';
import { changedMeanwhile, dropDraft, requireFreeName } from './drafts';
import { authorIdOf, EditorConflict, type Person } from './editor';
import type { Plan } from './plan';
import { deleteDraft, findDraft, setAside, setDraftBase, writeDraft } from './queries/drafts';
import { deletePreviews } from './queries/previews';
import { moveSchedule, unschedule } from './queries/schedules';
import { slugEdits } from './slugs';
import { addressByName } from './summary';
import type { Workspace } from './workspace';

interface Removal {
  file: string;
  /** Unpublishes the document and keeps it as a draft, instead of deleting it. */
  keep: boolean;
  /** The address to redirect visitors to. Links to the document are rewritten to it too. */
  redirectTo?: string;
}

/** Plans a removal. Without a redirect, each remaining link to the document is reported as a fault. */
export function removing({ live, describe }: Workspace, person: Person, { file, keep, redirectTo }: Removal): Plan {
  const body = live[file];
  if (body === undefined) throw new EditorConflict('It is not on the site.');
  if (!file.includes('/')) throw new EditorConflict('The site cannot do without this document.');
  const from = describe(file, body).path;
  return {
    action: keep ? 'unpublished' : 'deleted',
    files: [file],
    edits: ({ sources }) => ({ ...slugEdits(sources, file), [file]: null }),
    moves: from && redirectTo ? [{ from, to: redirectTo }] : [],
    async settle(trx) {
      const text = { path: file, body, author: authorIdOf(person) };
      const hasDraft = Boolean(await findDraft(trx, file));
      await unschedule(trx, file);
      if (keep && hasDraft) await setDraftBase(trx, file, null);
      else if (keep) await writeDraft(trx, { ...text, base: null, tab: '' });
      else await (hasDraft ? dropDraft(trx, file) : setAside(trx, text));
    },
  };
}

/** Plans to change an article's or a job's address by renaming its file. Its draft, history and mailings move too. */
export function renaming(
  { live, texts }: Workspace,
  served: Set<string>,
  file: string,
  name: string,
): Plan & { to: string } {
  const kind = kindOf(file) ?? '';
  const address = addressByName[kind];
  if (!address || kind === 'forms' || !(file in texts)) throw new EditorConflict('Its address cannot be changed here.');
  const to = file.replace(/[^/]*(?=\.\w+$)/, name);
  if (Object.keys(texts).some((other) => kindOf(other) === kind && nameOf(other) === name))
    throw new EditorConflict(`${address(name)} is taken. Choose another.`);
  return {
    to,
    action: 'address-changed',
    files: [file, to],
    edits: ({ sources }) =>
      file in sources ? { ...slugEdits(sources, file, name), [file]: null, [to]: sources[file] ?? '' } : {},
    moves:
      file in live && served.has(address(nameOf(file))) ? [{ from: address(nameOf(file)), to: address(name) }] : [],
    async settle(trx, changed) {
      await requireFreeName(trx, [], to);
      const draft = await findDraft(trx, file);
      const wasPublished = changed.includes(file);
      if (!draft && !wasPublished) throw changedMeanwhile();
      const removal = wasPublished ? await lastRevisionId(trx, file) : null;
      await recordRename(trx, { old_path: file, new_path: to, removal });
      if (draft) await writeDraft(trx, { ...draft, path: to });
      await Promise.all([deleteDraft(trx, file), deletePreviews(trx, file), moveSchedule(trx, file, to)]);
    },
    follow: kind === 'articles' ? (db, store) => moveMailings(store, db, nameOf(file), name) : undefined,
  };
}
