import { normaliseRichText } from '../../content/rich-text/normalise';
import { isTree } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { type Editor, EditorConflict, exclusively } from '../../documents/editor';
import { heldLocks } from '../../documents/locks';
import { amend, listDrafts, setAside } from '../../documents/queries/drafts';
import { storable } from '../../documents/storable';
import { counted } from '../../lib/wording';
import { libraryRow, putInLibrary } from '../../publishing/queries/media';
import { versionOf } from '../../render/version';
import { mapNodes } from './nodes';
import { listImported, saveImported } from './queries';
import { type ToDo, toDoOf, toDosIn } from './to-do';

export interface Settlement {
  kind: ToDo['kind'];
  /** Without it, every group of that kind. */
  group?: string;
  /** The picture's alt text. */
  alt?: string;
  /** Shows a shortcode as the words that it is. With neither this nor `alt`, the thing is left out. */
  asText?: boolean;
}

/** Settles one thing in every imported draft that has it. */
export async function settle(editor: Editor, { kind, group, alt, asText }: Settlement): Promise<void> {
  const isMeant = (toDo?: ToDo): toDo is ToDo => toDo?.kind === kind && (group ?? toDo.group) === toDo.group;
  function settled(node: RichNode): RichNode | RichNode[] {
    const toDo = toDoOf(node);
    // A page's text is not tidied as it is stored, and a list or a quotation may not be left empty.
    if (node.type === 'prose' && 'paragraphs' in node && isTree(node.paragraphs))
      return { ...node, paragraphs: normaliseRichText(node.paragraphs) } as RichNode;
    if (!isMeant(toDo)) return node;
    if (alt) return { ...node, attrs: { ...node.attrs, alt } };
    if (asText) return { type: 'text', text: toDo.text };
    return node.type === 'picture' ? { type: 'paragraph' } : [];
  }

  const open = await exclusively(editor, async (trx) => {
    const rows = new Map((await listImported(trx)).map(({ path, ...row }) => [row.document, row]));
    const locked = new Set((await heldLocks(trx)).map(({ document }) => document));
    const drafts = (await listDrafts(trx)).filter(
      ({ document, data }) => rows.has(document) && toDosIn(data).some(isMeant),
    );
    for (const draft of drafts.filter(({ document }) => !locked.has(document))) {
      const [data, row] = [storable(draft.path, mapNodes(draft.data, settled)), rows.get(draft.document)];
      if (!alt) await setAside(trx, draft);
      await amend(trx, 'drafts', draft.document, { base: draft.base, data });
      if (row?.settled_version === draft.version) await saveImported(trx, { ...row, settled_version: versionOf(data) });
    }
    const picture = alt && (await libraryRow(trx, `${group}`.slice(1)));
    if (picture && !picture.alt) await putInLibrary(trx, picture, { alt });
    if (!drafts.length) throw new EditorConflict('Someone has just settled this, so nothing was changed.');
    return drafts.filter(({ document }) => locked.has(document)).length;
  });
  if (open) throw new EditorConflict(`It is still in ${counted(open, 'draft')} that someone has open in the editor.`);
}
