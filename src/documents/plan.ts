import { articleAdvice } from '../content/articles/front-matter';
import { type Data, listIn, type Sources } from '../content/data';
import { ContentError, type Fault } from '../content/fault';
import { kindOf } from '../content/read-content';
import { withDates } from '../publishing/article-dates';
import { displacedBy, withPlace } from '../publishing/pins';
import type { Published } from '../publishing/published';
import { checkEdits, publishEdits } from '../publishing/publishing';
import { moveName, type Rename } from '../publishing/queries/names';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';
import { starterTextsIn } from '../site/blocks/starter-text';
import type { ContentDb } from '../store/content-schema';
import type { Db } from '../store/schema';
import { type Store, withLeadsTransaction } from '../store/store';
import type { AuditAction } from '../team/audit-actions';
import { recordEvent } from '../team/queries/audit';
import { adminFaults } from './admin-only';
import type { Change } from './difference';
import { changesBetween } from './difference';
import { changedMeanwhile } from './drafts';
import { authorIdOf, type Editor, EditorConflict, exclusively, type Person } from './editor';
import type { Consequences, Move, Rewrite } from './moves';
import { withMoves } from './moves';
import type { ShownFault } from './places';
import { showFaults } from './places';
import { rewriteUnpublished } from './rewrite-unpublished';
import { readWorkspace } from './workspace';
import { onlyMarketers } from './writers';

export interface Difference {
  file: string;
  title: string;
  isNew: boolean;
  changes: Change[];
}

/** The result of a change to the site. If there are any faults, nothing was changed. */
export interface ValidationResult {
  faults: ShownFault[];
}

export interface Review extends ValidationResult {
  differences: Difference[];
  moves: Move[];
  /** Problems that do not block publishing. */
  warnings: ShownFault[];
}

/** One change to the site. Everything that the editor publishes is expressed as a plan. */
export interface Plan extends Consequences {
  /** Computes the edits. It is called again if someone else publishes first, and may throw a `ContentError`. */
  edits(published: Published): Changes;
  rename?: Rename;
  /** Updates drafts and schedules, in the same transaction as the publish. */
  settle?(trx: ContentDb, edits: Changes): Promise<void>;
  /** Makes any related changes in the leads' database. */
  follow?(db: Db, store: Store): Promise<void>;
  action: AuditAction;
  /** The documents to name in the audit trail. */
  files: string[];
}

/** Moves down the articles in whose place the edits pin another. A draft that has chosen a new place keeps that. */
function repinning(edits: Changes, live: Sources): Rewrite | undefined {
  const moved = displacedBy(edits, live);
  if (moved.size === 0) return;
  return (file, data) =>
    moved.has(file) && data.front === live[file]?.front ? withPlace(data, moved.get(file)) : data;
}

/** The plan's edits plus the redirects and link fixes that they cause. Throws if the person may not make them. */
async function complete(editor: Editor, person: Person, plan: Plan, published: Published) {
  const { sources } = published;
  const own = withDates(plan.edits(published), sources, editor.timeZone);
  if (Object.keys(own).some((file) => file in published.renamed && file !== plan.rename?.to)) throw changedMeanwhile();
  const { edits, moves, rewrite } = withMoves(sources, own, {
    ...plan,
    rewrite: plan.rewrite ?? repinning(own, sources),
  });
  const refused = person.isAdmin ? [] : await adminFaults(editor, sources, edits);
  if (refused.length) throw new ContentError(refused);
  const fixes = Object.fromEntries(Object.entries(edits).filter(([file]) => !(file in own)));
  return {
    edits,
    moves,
    rewriteDrafts: (trx: ContentDb) => rewrite && rewriteUnpublished(trx, sources, fixes, rewrite),
  };
}

const starterTexts = (file: string, data?: Data | null): Fault[] =>
  listIn(data, 'blocks').flatMap((block, at) =>
    starterTextsIn(block).map(({ field, text }) => ({
      file,
      field: ['blocks', at, ...field],
      message: `still says “${text}”`,
    })),
  );

const faultsOf = (error: unknown) => (error instanceof ContentError ? error.faults : Promise.reject(error));

/** A dry run of a plan: what it would change, and the faults that would stop it. */
export async function review(editor: Editor, person: Person, plan: Plan): Promise<Review> {
  const workspace = await readWorkspace(editor);
  const { published, live, drafts, sources, describe } = workspace;
  let [edits, moves]: [Changes, Move[]] = [{}, []];
  const check = async () => {
    ({ edits, moves } = await complete(editor, person, plan, published));
    return checkEdits(editor.installation, published, edits, editor.store);
  };
  const faults = await check().catch(faultsOf);
  // A new document is spelt out for anyone but its author, who knows what it says.
  const isColleagues = (file: string) => drafts.has(file) && drafts.get(file)?.author !== authorIdOf(person);
  const differences = Object.entries(documentsIn(withChanges({}, edits))).map(([file, data]) => ({
    file,
    title: describe(file, data).title,
    isNew: !(file in live),
    changes: file in live || isColleagues(file) ? changesBetween(file, live[file], data) : [],
  }));
  const checked = Object.keys(edits).length ? { ...live, ...withChanges({}, edits) } : sources;
  const show = (found: Fault[]) => showFaults(workspace, found, checked);
  const starters = plan.files.flatMap((file) => starterTexts(file, edits[file]));
  const advice = plan.files.flatMap((file) =>
    kindOf(file) === 'articles' ? articleAdvice(edits[file] ?? {}).map((each) => ({ file, ...each })) : [],
  );
  return { faults: show(faults), warnings: show([...starters, ...advice]), differences, moves };
}

export const serveNow = ({ site, store }: Editor) =>
  site.refresh(store).catch(() => {
    throw new EditorConflict('It was published, but this server cannot show it yet. It tries again within a minute.');
  });

/** Publishes a plan atomically. By the time this resolves, this server serves the result. */
export async function applyPlan(editor: Editor, person: Person, plan: Plan): Promise<ValidationResult> {
  const { installation, store } = editor;
  let completed: Awaited<ReturnType<typeof complete>> | undefined;
  const prepare = async (published: Published) => {
    completed = await complete(editor, person, plan, published);
    if (!person.mayPublish && Object.keys(completed.edits).length) throw onlyMarketers('change what is on the site');
    return completed.edits;
  };
  async function settle(trx: ContentDb, changed: string[]) {
    await plan.settle?.(trx, completed?.edits ?? {});
    await completed?.rewriteDrafts(trx);
    await withLeadsTransaction(store, trx, async (db) => {
      await plan.follow?.(db, store);
      if (changed.length) await recordEvent(db, person, plan.action, { detail: plan.files.join(', ') });
    });
  }
  try {
    const changed = await publishEdits(installation, store, authorIdOf(person), prepare, settle, plan.rename);
    if (changed.length === 0)
      await exclusively(editor, async (trx) => {
        if (plan.rename) await moveName(trx, plan.rename);
        await settle(trx, changed);
      });
  } catch (error) {
    const [faults, workspace] = [await faultsOf(error), await readWorkspace(editor)];
    const checked = completed ? withChanges(workspace.live, completed.edits) : workspace.sources;
    return { faults: showFaults(workspace, faults, checked) };
  }
  await serveNow(editor);
  return { faults: [] };
}
