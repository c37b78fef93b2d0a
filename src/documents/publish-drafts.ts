import { ContentError } from '../content/fault';
import type { ContentDb, DraftRow } from '../store/content-schema';
import { caughtUp, type Unpublished } from './catch-up';
import { changedMeanwhile } from './drafts';
import { type Editor, versionOf } from './editor';
import { withNeeded } from './needed-drafts';
import type { Plan } from './plan';
import { deleteDraft, findDraft, setDraftBase } from './queries/drafts';
import { deletePreviews } from './queries/previews';
import { unschedule } from './queries/schedules';
import type { DocumentSummary } from './summary';
import { readWorkspace } from './workspace';

export interface Candidate extends DocumentSummary {
  version: string;
  /** Whether the document being published depends on this draft, so that both must be published together. */
  needed: boolean;
}

/** Every draft that could be published together with this file. The file's own draft comes first. */
export async function candidatesFor(editor: Editor, file: string): Promise<Candidate[]> {
  const workspace = await readWorkspace(editor);
  const needed = withNeeded(workspace, file);
  return [...new Set([...needed, ...workspace.drafts.keys()])].flatMap((each) => {
    const draft = workspace.drafts.get(each);
    return draft ? { ...workspace.summaryOf(each), version: versionOf(draft.body), needed: needed.includes(each) } : [];
  });
}

/** Loads the drafts, and throws if any has changed since the user saw it. */
export async function draftsAsSeen(db: ContentDb, seen: { file: string; version: string }[]): Promise<DraftRow[]> {
  const drafts = new Map<string, DraftRow>();
  for (const { file, version } of seen) {
    const draft = await findDraft(db, file);
    if (!draft || versionOf(draft.body) !== version) throw changedMeanwhile();
    drafts.set(file, draft);
  }
  return [...drafts.values()];
}

const clash =
  'was published with other changes to the same part after this draft began. Open it and choose which stays';

export const publishing = (drafts: Unpublished[]) =>
  ({
    action: 'published',
    files: drafts.map(({ path }) => path),
    edits(published) {
      const texts = drafts.map((draft) => [draft.path, caughtUp(published, draft, drafts)] as const);
      const faults = texts.flatMap(([file, text]) => (text === undefined ? { file, message: clash } : []));
      if (faults.length) throw new ContentError(faults);
      return Object.fromEntries(texts) as Record<string, string>;
    },
    async settle(trx) {
      for (const { path, body } of drafts) {
        await unschedule(trx, path);
        const draft = await findDraft(trx, path);
        // Edits that were saved during the publish remain as a draft.
        if (draft && draft.body !== body) await setDraftBase(trx, path, body);
        else await Promise.all([deleteDraft(trx, path), deletePreviews(trx, path)]);
      }
    },
  }) satisfies Plan;
