import type { Sources } from '../content/content';
import { ContentError, type Fault } from '../content/fault';
import type { Published } from '../publishing/published';
import { checkEdits, publishEdits } from '../publishing/publishing';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';
import { findStarterText } from '../site/blocks/starter-text';
import type { ContentDb } from '../store/content-schema';
import type { Db } from '../store/schema';
import { type Store, withLeadsTransaction } from '../store/store';
import type { AuditAction } from '../team/audit-actions';
import { recordEvent } from '../team/queries/audit';
import type { Change } from './difference';
import { changesBetween } from './difference';
import { authorIdOf, type Editor, exclusively, type Person } from './editor';
import type { Move } from './moves';
import { withMoves } from './moves';
import type { ShownFault } from './places';
import { partsOf, showFaults } from './places';
import { readWorkspace } from './workspace';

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
export interface Plan {
  /** Computes the edits. It is called again if someone else publishes first, and may throw a `ContentError`. */
  edits(published: Published): Changes;
  moves?: Move[];
  /** Updates drafts and schedules, in the same transaction as the publish. */
  settle?(trx: ContentDb, changed: string[]): Promise<void>;
  /** Makes any related changes in the leads' database. */
  follow?(db: Db, store: Store): Promise<void>;
  action: AuditAction;
  /** The documents to name in the audit trail. */
  files: string[];
}

/** Only an admin may change these fields, because they put another host's script on every page. */
const adminFields = ['analyticsScriptUrl', 'adPlatforms'];

function adminFaults(sources: Sources, edits: Changes): Fault[] {
  const file = 'vendor.yaml';
  if (!(file in edits)) return [];
  const [before, after] = [sources[file], edits[file]].map((text) => partsOf(file, text ?? '').data);
  const valueIn = (data: unknown, field: string) =>
    JSON.stringify((data as Record<string, unknown>)?.[field] ?? '').replace(/^(\[\]|\{\})$/, '""');
  const message = 'loads a script from another company, so only an admin can publish a change to it';
  const changed = after ? adminFields.filter((field) => valueIn(before, field) !== valueIn(after, field)) : [];
  return changed.map((field) => ({ file, field: [field], message }));
}

/** The plan's edits plus the redirects and link fixes that they cause. Throws if the person may not make them. */
function complete(person: Person, plan: Plan, published: Published) {
  const { edits, moves } = withMoves(published.sources, plan.edits(published), plan.moves);
  const refused = person.isAdmin ? [] : adminFaults(published.sources, edits);
  if (refused.length) throw new ContentError(refused);
  return { edits, moves };
}

function starterTexts(file: string, text: string): Fault[] {
  const { blocks } = (partsOf(file, text).data ?? {}) as { blocks?: unknown };
  return (Array.isArray(blocks) ? blocks : []).flatMap((block, at) => {
    const starter = findStarterText(block);
    return starter ? { file, field: ['blocks', at, ...starter.field], message: `still says “${starter.text}”` } : [];
  });
}

const faultsOf = (error: unknown) => (error instanceof ContentError ? error.faults : Promise.reject(error));

/** A dry run of a plan: what it would change, and the faults that would stop it. */
export async function review(editor: Editor, person: Person, plan: Plan): Promise<Review> {
  const workspace = await readWorkspace(editor);
  const { published, live, texts, describe } = workspace;
  let [edits, moves]: [Changes, Move[]] = [{}, []];
  const check = async () => {
    ({ edits, moves } = complete(person, plan, published));
    return checkEdits(editor.installation, published, edits, editor.store);
  };
  const faults = await check().catch(faultsOf);
  const differences = Object.entries(documentsIn(withChanges({}, edits))).map(([file, text]) => ({
    file,
    title: describe(file, text).title,
    isNew: !(file in live),
    changes: file in live ? changesBetween(file, live[file], text) : [],
  }));
  const checked = Object.keys(edits).length ? { ...live, ...withChanges({}, edits) } : texts;
  const show = (found: Fault[]) => showFaults(workspace, found, checked);
  const starters = plan.files.flatMap((file) => starterTexts(file, edits[file] ?? ''));
  return { faults: show(faults), warnings: show(starters), differences, moves };
}

/** Publishes a plan atomically. By the time this resolves, this server serves the result. */
export async function applyPlan(editor: Editor, person: Person, plan: Plan): Promise<ValidationResult> {
  const { installation, store, site } = editor;
  let edits: Changes | undefined;
  const prepare = (published: Published) => {
    ({ edits } = complete(person, plan, published));
    return edits;
  };
  async function settle(trx: ContentDb, changed: string[]) {
    await plan.settle?.(trx, changed);
    await withLeadsTransaction(store, trx, async (db) => {
      await plan.follow?.(db, store);
      if (changed.length) await recordEvent(db, person, plan.action, { detail: plan.files.join(', ') });
    });
  }
  try {
    const changed = await publishEdits(installation, store, authorIdOf(person), prepare, settle);
    if (changed.length === 0) await exclusively(editor, (trx) => settle(trx, changed));
  } catch (error) {
    const [faults, workspace] = [await faultsOf(error), await readWorkspace(editor)];
    const checked = edits ? { ...workspace.live, ...withChanges({}, edits) } : workspace.texts;
    return { faults: showFaults(workspace, faults, checked) };
  }
  await site.refresh(store);
  return { faults: [] };
}
