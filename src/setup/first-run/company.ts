import type { Data, Sources } from '../../content/data';
import type { Editor, Person } from '../../documents/editor';
import { heldLocks } from '../../documents/locks';
import { applyPlan } from '../../documents/plan';
import { amend, listDrafts, writeDraft } from '../../documents/queries/drafts';
import { listSchedules } from '../../documents/queries/schedules';
import { storable } from '../../documents/storable';
import { groupBy } from '../../lib/group-by';
import type { Changes } from '../../render/snapshot';
import { versionOf } from '../../render/version';
import type { ContentDb } from '../../store/content-schema';

const homes = { name: 'vendor.yaml', url: 'vendor.yaml', colour: 'brand.yaml', logo: 'brand.yaml' };

/** The fields to change. An empty text removes one. */
export type CompanyChange = Partial<Record<keyof typeof homes, string>>;
type Fields = [field: string, value: string][];

function withFields(file: string, data: Data = {}, fields: Fields): Data {
  const changed = { ...data, ...Object.fromEntries(fields) };
  for (const [field, value] of fields) if (!value) delete changed[field];
  return storable(file, changed);
}

/** Publishes the changed fields as one revision, on top of what is live. No draft goes live with it. */
export function publishCompany(editor: Editor, person: Person, change: CompanyChange) {
  // The site needs some address, so one that is emptied becomes the example again.
  if (change.url === '') change = { ...change, url: `${editor.installation.release.shipped['vendor.yaml']?.url}` };
  const byFile: Map<string, Fields> = groupBy(
    Object.entries(change).filter(([, value]) => value !== undefined),
    ([field]) => homes[field as keyof typeof homes],
  );
  let before: Sources = {};
  return applyPlan(editor, person, {
    action: 'published',
    files: [...byFile.keys()],
    edits({ sources }) {
      before = sources;
      return Object.fromEntries([...byFile].map(([file, fields]) => [file, withFields(file, sources[file], fields)]));
    },
    settle: (trx, edits) => carryIntoUnpublished(trx, byFile, before, edits),
  });
}

/**
 * Gives drafts and schedules the new fields too, so that publishing one does not bring the old name back. One that is
 * being edited, or has its own value for a field, is left alone. It is then outdated, and its editor is asked.
 */
async function carryIntoUnpublished(trx: ContentDb, byFile: Map<string, Fields>, before: Sources, edits: Changes) {
  const inUse = new Set((await heldLocks(trx)).map(({ document }) => document));
  const drafts = (await listDrafts(trx)).filter(({ document }) => !inUse.has(document));
  for (const copy of [...drafts, ...(await listSchedules(trx))]) {
    const { document, path, author } = copy;
    const [fields, live] = [byFile.get(path), before[path]];
    if (!fields || copy.base !== versionOf(live) || versionOf(edits[path]) === versionOf(live)) continue;
    if (fields.some(([field, value]) => ![live?.[field] ?? '', value].includes(copy.data[field] ?? ''))) continue;
    const carried = { data: withFields(path, copy.data, fields), base: versionOf(edits[path]) };
    // The draft is no tab's now, so a tab that has not seen the change cannot save over it.
    if ('tab' in copy) await writeDraft(trx, { document, author, tab: '', ...carried });
    else await amend(trx, 'schedules', document, carried);
  }
}
