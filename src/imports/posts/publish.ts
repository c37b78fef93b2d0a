import { type Data, listIn } from '../../content/data';
import { ContentError, describeFault, type Fault } from '../../content/fault';
import { normaliseRichText } from '../../content/rich-text/normalise';
import type { RichNode } from '../../content/rich-text/schema';
import { linkOf } from '../../content/rich-text/walk';
import { adminFaults } from '../../documents/admin-only';
import { isOutdated } from '../../documents/drafts';
import { authorIdOf, type Person, type Publisher, publishedNow } from '../../documents/editor';
import { publishing } from '../../documents/publish-drafts';
import { type Draft, findDraft } from '../../documents/queries/drafts';
import { listSchedules } from '../../documents/queries/schedules';
import { groupBy } from '../../lib/group-by';
import { slicesOf } from '../../lib/slices';
import { counted } from '../../lib/wording';
import { withDates } from '../../publishing/article-dates';
import type { Published } from '../../publishing/published';
import { publishEdits } from '../../publishing/publishing';
import { versionOf } from '../../render/version';
import type { ImportedPostRow } from '../../store/content-schema';
import { recordEdit } from '../../team/queries/audit';
import { mapNodes, withLink } from './nodes';
import { findImported } from './queries';
import { toDosIn } from './to-do';

export interface Outcome {
  file: string;
  isLive: boolean;
  /** What stopped it. */
  faults: string[];
  /** Its links that lead nowhere yet. Visitors get their words alone, and the draft keeps them. */
  unlinked: string[];
}

/**
 * Whether a draft may go live without anyone opening it: an article that was public, as the import and the to-do list
 * left it, which nobody has taken off this site.
 */
export const mayPublishInBulk = (row: ImportedPostRow, draft: Draft, published: Published) =>
  draft.path.startsWith('articles/') &&
  row.was_public === 1 &&
  row.version === draft.version &&
  !isOutdated(published, draft) &&
  (draft.path in published.sources || !(draft.path in published.stamps));

function linkAt(data: Data | undefined, [key, ...path]: NonNullable<Fault['field']> = []) {
  let node: RichNode | undefined = { type: 'doc', content: listIn(data, 'body') as RichNode[] };
  for (const index of path) node = node?.content?.[Number(index)];
  return key === 'body' ? (linkOf(node)?.attrs?.href as string | undefined) : undefined;
}

function withoutLinks(data: Data, hrefs: string[]): Data {
  if (!hrefs.length) return data;
  const unlink = (node: RichNode) => (hrefs.includes(`${linkOf(node)?.attrs?.href}`) ? withLink(node) : node);
  return { ...data, body: normaliseRichText(mapNodes(listIn(data, 'body') as RichNode[], unlink)) };
}

type Candidate = Outcome & { draft: Draft };

/** Tries again without each link and each post that the checks refuse, and records that in the posts. */
async function publishTogether(editor: Publisher, person: Person, posts: Candidate[]): Promise<void> {
  const { store, installation, timeZone } = editor;
  for (let going = posts; going.length; going = going.filter(({ faults }) => !faults.length)) {
    const drafts = going.map(({ draft, unlinked }) => {
      const data = withoutLinks(draft.data, unlinked);
      return { ...draft, data, version: versionOf(data) };
    });
    const plan = publishing(drafts, person);
    let edits: Record<string, Data | null> = {};
    async function prepare(published: Published) {
      edits = withDates(plan.edits(published), published.sources, timeZone);
      const refused = person.isAdmin ? [] : await adminFaults(editor, published.sources, edits);
      if (refused.length) throw new ContentError(refused);
      return edits;
    }
    try {
      await publishEdits(installation, store, authorIdOf(person), prepare, async (trx, changed) => {
        await plan.settle(trx, edits);
        await recordEdit(store, trx, person, 'published', `${counted(changed.length, 'imported article')}`);
      });
      for (const post of going) post.isLive = true;
      break;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const byFile = groupBy(error.faults, ({ file }) => file);
      // The fault is in another document, such as a redirect from a post's new address. Halving finds that post.
      if (!going.some(({ file }) => byFile.has(file))) {
        if (going.length === 1) going[0]?.faults.push(...error.faults.slice(0, 3).map((fault) => describeFault(fault)));
        else
          for (const half of slicesOf(going, Math.ceil(going.length / 2))) await publishTogether(editor, person, half);
        return;
      }
      for (const [at, post] of going.entries())
        for (const fault of byFile.get(post.file) ?? []) {
          const href = linkAt(drafts[at]?.data, fault.field);
          if (!href) post.faults.push(describeFault({ ...fault, file: '' }).slice(2));
          else if (!post.unlinked.includes(href)) post.unlinked.push(href);
        }
    }
  }
}

/** Publishes those of these imported drafts that pass the checks. One post's fault holds back no other. */
export async function publishImported(editor: Publisher, person: Person, files: string[]): Promise<Outcome[]> {
  const { store } = editor;
  const [before, schedules] = [await publishedNow(editor), await listSchedules(store.content)];
  const posts: Candidate[] = [];
  for (const file of new Set(files)) {
    const draft = await findDraft(store.content, file);
    const row = draft && (await findImported(store.content, 'document', draft.document));
    if (!row || !mayPublishInBulk(row, draft, before) || schedules.some(({ path }) => path === file)) continue;
    if (!toDosIn(draft.data).length) posts.push({ file, draft, isLive: false, faults: [], unlinked: [] });
  }

  await publishTogether(editor, person, posts);
  return posts.map(({ draft, ...outcome }) => outcome);
}
