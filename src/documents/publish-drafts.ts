import { ContentError } from '../content/fault';
import { allows, rightsOf } from '../desk/roles';
import type { Changes } from '../render/snapshot';
import { versionOf } from '../render/version';
import type { ContentDb } from '../store/content-schema';
import { listUsers } from '../team/queries/users';
import { changedMeanwhile, isOutdated } from './drafts';
import { authorIdOf, type Editor, type Person } from './editor';
import { withNewNames } from './moves';
import { withNeeded } from './needed-drafts';
import type { Plan } from './plan';
import { amend, type Draft, deleteDraft, findDraft } from './queries/drafts';
import { deletePreviews } from './queries/previews';
import { answerRequest, findOpenRequest } from './queries/requests';
import { unschedule } from './queries/schedules';
import type { DocumentSummary } from './summary';
import { readWorkspace } from './workspace';

export interface Candidate extends DocumentSummary {
  version: string;
  /** Whether the document being published depends on this draft, so that both must be published together. */
  needed: boolean;
  /** A writer saved it last, and nobody has passed that version by scheduling it. It is never chosen for anyone. */
  toRead: boolean;
}

/** Every draft that could be published together with this file. The file's own draft comes first. */
export async function candidatesFor(editor: Editor, person: Person, file: string): Promise<Candidate[]> {
  const workspace = await readWorkspace(editor);
  const needed = withNeeded(workspace, file);
  const publishers = (await listUsers(editor.store.db)).filter(({ roles }) => allows('publish', rightsOf(roles)));
  const trusted = new Set([...publishers.map(({ id }) => id), 'token', authorIdOf(person)]);
  return [...new Set([...needed, ...workspace.drafts.keys()])].flatMap((each) => {
    const draft = workspace.drafts.get(each);
    if (!draft) return [];
    const summary = workspace.summaryOf(each);
    const toRead = !trusted.has(draft.author) && summary.schedule?.outdated !== false;
    return { ...summary, version: draft.version, needed: needed.includes(each), toRead };
  });
}

/** Loads the drafts, and throws if any has changed since the user saw it. */
export async function draftsAsSeen(db: ContentDb, seen: { file: string; version: string }[]): Promise<Draft[]> {
  const drafts = new Map<string, Draft>();
  for (const { file, version } of seen) {
    const draft = await findDraft(db, file);
    if (!draft || draft.version !== version) throw changedMeanwhile();
    drafts.set(file, draft);
  }
  return [...drafts.values()];
}

const outdated = 'was changed on the site after this draft began. Open it and choose which stays';

export const publishing = (drafts: Pick<Draft, 'document' | 'path' | 'data' | 'base' | 'version'>[], by: Person) =>
  ({
    action: 'published',
    files: drafts.map(({ path }) => path),
    edits(published) {
      const faults = drafts.flatMap((draft) =>
        isOutdated(published, draft) ? { file: draft.path, message: outdated } : [],
      );
      if (faults.length) throw new ContentError(faults);
      return Object.fromEntries(drafts.map(({ path, data }) => [path, withNewNames(published, path, data)]));
    },
    async settle(trx: ContentDb, edits: Changes) {
      for (const { document, path, version } of drafts) {
        await unschedule(trx, document);
        const draft = await findDraft(trx, path);
        const [remains, request] = [draft && draft.version !== version, await findOpenRequest(trx, document)];
        // A request that was made after the scheduling is for the later edits, and goes on waiting.
        if (!remains || request?.state === 'scheduled' || request?.version === version)
          await answerRequest(trx, document, 'published', authorIdOf(by));
        // Edits that were saved since, as during the publish or after scheduling, remain as a draft.
        if (remains) await amend(trx, 'drafts', document, { base: versionOf(edits[path]) });
        else await Promise.all([deleteDraft(trx, document), deletePreviews(trx, document)]);
      }
    },
  }) satisfies Plan;
