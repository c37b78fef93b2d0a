import { type Data, type Sources, unreadIn } from '../../content/data';
import { groupBy } from '../../lib/group-by';
import { currentNames } from '../../publishing/queries/names';
import { fieldsOf, mediaIn } from '../../render/references';
import type { Changes } from '../../render/snapshot';
import { versionOf } from '../../render/version';
import type { ContentDb, ReplacementRow } from '../../store/content-schema';
import type { AuditAction } from '../../team/audit-actions';
import { recordEdit } from '../../team/queries/audit';
import { changedMeanwhile } from '../drafts';
import { authorIdOf, type Editor, EditorConflict, type Person } from '../editor';
import { applyPlan, type Plan } from '../plan';
import { amend, listDrafts } from '../queries/drafts';
import { addReplacement, changesOf, listReplacements } from '../queries/replacements';
import { listSchedules } from '../queries/schedules';
import { storable } from '../storable';
import { readWorkspace } from '../workspace';
import { absent, type Change, carryInto, isAbsent } from './carry';
import { findPlaces, inTurns } from './find';
import { type Edited, followEnglish, followHeadings, keepStoredValues } from './follow';
import type { Search } from './matches';

interface Step {
  record: Pick<ReplacementRow, 'found' | 'replacement' | 'places' | 'undoes'>;
  /** The newest replacement when this one was worked out. Another since then refuses it, as after a double click. */
  latest?: string;
  action: AuditAction;
  live: Sources;
  /** By the path of each document. */
  changes: Map<string, Change[]>;
}

const filesAudited = 25;

/**
 * Publishes the changes to what is live, and makes them in drafts and schedules too, which stay unpublished. Also
 * returns the documents in which a later edit stood in the way of some of it.
 */
export async function publishStep(editor: Editor, person: Person, { record, latest, action, live, changes }: Step) {
  const clashes = new Set<string>();
  const changed = (file: string, data: Data) =>
    carryInto(file, changes.get(file) ?? [], data, () => clashes.add(file)).data;
  const edits: Changes = {};
  for await (const file of inTurns(changes.keys())) {
    const [{ before, after }] = changes.get(file) as [Change];
    if (isAbsent(before) || isAbsent(after)) {
      // A whole document goes or comes back, unless someone has published another in its place.
      if (versionOf(live[file] ?? absent) === versionOf(before)) edits[file] = isAbsent(after) ? null : after;
      else clashes.add(file);
      continue;
    }
    const data = live[file] && changed(file, live[file]);
    if (!data || data === live[file]) continue;
    edits[file] = data;
    // Publishing asks for these for all documents in one go, and finds them remembered.
    versionOf(data);
    fieldsOf(file, data);
    mediaIn(file, data);
  }

  const all = [...changes.keys()];
  const files =
    all.length > filesAudited ? [...all.slice(0, filesAudited), `and ${all.length - filesAudited} more`] : all;

  async function settle(trx: ContentDb, published: Changes) {
    if ((await listReplacements(trx))[0]?.id !== latest) throw changedMeanwhile();
    const ids = new Map((await currentNames(trx).execute()).map(({ path, document }) => [path, document]));
    const made = all.flatMap((file) => {
      const before = live[file];
      return before
        ? {
            document: ids.get(file) ?? file,
            before,
            after: published[file] === null ? absent : (published[file] ?? before),
          }
        : [];
    });
    const tables = { drafts: await listDrafts(trx), schedules: await listSchedules(trx) };
    for (const table of ['drafts', 'schedules'] as const)
      for (const { document, path, data: before, base: began } of tables[table]) {
        // Text that cannot be read cannot be changed either, so its draft becomes outdated and its editor is asked.
        if (!changes.has(path) || unreadIn(before)) continue;
        if (changes.get(path)?.some((change) => isAbsent(change.before) || isAbsent(change.after))) continue;
        const after = changed(path, before);
        const base = path in edits && began === versionOf(live[path]) ? versionOf(published[path]) : began;
        await amend(trx, table, document, { base, data: after });
        made.push({ document, before, after });
      }
    await addReplacement(trx, { ...record, documents: all.length, author: authorIdOf(person) }, made);
    // A plan that changes nothing live is not audited by itself.
    if (Object.keys(edits).length === 0) await recordEdit(editor.store, trx, person, action, files.join(', '));
  }

  const plan: Plan = {
    action,
    files,
    settle,
    edits({ sources }) {
      const isSame = (file: string) => versionOf(sources[file]) === versionOf(live[file]);
      if (!all.every(isSame)) throw changedMeanwhile();
      return edits;
    },
  };
  return { ...(await applyPlan(editor, person, plan)), clashes };
}

interface Replacement {
  search: Search;
  replacement: string;
  /** The version of the places that the person was shown, and the ids of those that they left out. */
  version: string;
  leftOut: string[];
}

export async function replace(editor: Editor, person: Person, { search, replacement, version, ...input }: Replacement) {
  const [latest] = await listReplacements(editor.store.content);
  const { workspace, matcher, copies, places, ...found } = await findPlaces(editor, search);
  if (found.isTooMany || found.version !== version)
    throw new EditorConflict(
      'Some of these places have changed since they were shown, so nothing was replaced. Look through them again.',
    );

  const leftOut = new Set(input.leftOut);
  const isTicked = ({ id }: { id: string }) => !leftOut.has(id);
  const edited: Edited[] = [];
  for await (const { matches, ...copy } of inTurns(copies)) {
    const [{ file, data }, ticked] = [copy, matches.filter(isTicked)];
    edited.push({
      ...copy,
      after: ticked.length ? storable(file, matcher.replaceIn(file, data, ticked, replacement)) : data,
    });
  }
  keepStoredValues(edited);
  await followHeadings(edited, workspace.placeholders);
  await followEnglish(edited);

  const changes = new Map<string, Change[]>();
  for await (const [file, own] of inTurns(groupBy(edited, ({ file }) => file)))
    if (own.some(({ data, after }) => versionOf(data) !== versionOf(after)))
      changes.set(
        file,
        own.map(({ data, after }) => ({ before: data, after })),
      );
  if (changes.size === 0) throw new EditorConflict('That would change nothing.');

  const record = { found: search.text, replacement, places: places.filter(isTicked).length, undoes: null };
  const { faults } = await publishStep(editor, person, {
    record,
    latest: latest?.id,
    action: 'replaced',
    live: workspace.live,
    changes,
  });
  return { faults };
}

/** Takes a replacement back, and keeps what was edited since. `kept` names the documents where those two met. */
export async function undo(editor: Editor, person: Person, id: string) {
  const { content } = editor.store;
  const recent = await listReplacements(content);
  const undone = recent.find((each) => each.id === id && !each.undoes);
  if (!undone) throw new EditorConflict('That replacement is too old to undo.');
  if (recent.some(({ undoes }) => undoes === id)) throw new EditorConflict('It has been undone already.');

  const { live, describe } = await readWorkspace(editor);
  const changes = new Map<string, Change[]>();
  for await (const { path, before, after } of changesOf(content, id))
    changes.set(path, [...(changes.get(path) ?? []), { before: after, after: before }]);
  const record = { found: undone.replacement, replacement: undone.found, places: undone.places, undoes: id };
  const action = undone.found ? 'replacement-undone' : 'hiding-undone';
  const { faults, clashes } = await publishStep(editor, person, {
    record,
    latest: recent[0]?.id,
    action,
    live,
    changes,
  });
  return { faults, kept: [...clashes].map((file) => ({ file, title: describe(file).title })) };
}
