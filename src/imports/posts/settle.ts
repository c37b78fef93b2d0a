import { type Editor, EditorConflict, exclusively } from '../../documents/editor';
import { heldLocks } from '../../documents/locks';
import { amend, listDrafts, setAside } from '../../documents/queries/drafts';
import { counted } from '../../lib/wording';
import { libraryRow, putInLibrary } from '../../publishing/queries/media';
import { versionOf } from '../../render/version';
import { type Answer, questionOf, saveAnswers, withAnswers } from './answers';
import { listImported, saveImported } from './queries';
import { type ToDo, toDosIn } from './to-do';

/** Answers one thing in every imported draft that has it. Without `group`, it answers all of that kind. */
export async function settle(
  editor: Editor,
  { kind, group, ...answer }: Answer & { kind: ToDo['kind']; group?: string },
): Promise<void> {
  const isMeant = (toDo: ToDo) => toDo.kind === kind && (group ?? toDo.group) === toDo.group;
  const open = await exclusively(editor, async (trx) => {
    const rows = new Map((await listImported(trx)).map(({ path, ...row }) => [row.document, row]));
    const locked = new Set((await heldLocks(trx)).map(({ document }) => document));
    const drafts = (await listDrafts(trx)).filter(
      ({ document, data }) => rows.has(document) && toDosIn(data).some(isMeant),
    );
    if (!drafts.length) throw new EditorConflict('Someone has just settled this, so nothing was changed.');
    const meant = drafts.flatMap(({ data }) => toDosIn(data).filter(isMeant));
    const answers = new Map(meant.map((toDo) => [questionOf(toDo), answer]));
    await saveAnswers(trx, answers);

    const { alt } = answer;
    for (const draft of drafts.filter(({ document }) => !locked.has(document))) {
      const [data, row] = [withAnswers(draft.path, draft.data, answers), rows.get(draft.document)];
      if (!alt) await setAside(trx, draft);
      await amend(trx, 'drafts', draft.document, { base: draft.base, data });
      if (row?.version === draft.version) await saveImported(trx, { ...row, version: versionOf(data) });
    }
    const picture = alt && (await libraryRow(trx, `${group}`.slice(1)));
    if (picture && !picture.alt) await putInLibrary(trx, picture, { alt });
    return drafts.filter(({ document }) => locked.has(document)).length;
  });
  if (open) throw new EditorConflict(`It is still in ${counted(open, 'draft')} that someone has open in the editor.`);
}
