import { $isHeadingNode, DRAG_DROP_PASTE } from '@lexical/rich-text';
import { activeEditor$, type Realm } from '@mdxeditor/editor';
import {
  $getSelection,
  $insertNodes,
  COMMAND_PRIORITY_HIGH,
  type LexicalEditor,
  mergeRegister,
  PASTE_COMMAND,
} from 'lexical';
import type { RootContent } from 'mdast';
import { textOf } from '../../../../content/articles/syntax';
import { maxDocumentLength } from '../../../../content/plain-lines';
import { announce } from '../../../../desk/ui/announce';
import { $blockAtCaret, $fromTree } from '../rich-text/tree';
import { readPasted } from './read-pasted';

function $levelBefore(realm: Realm) {
  const block = $blockAtCaret(realm.getValue(activeEditor$));
  return Number([...block.getPreviousSiblings(), block].findLast($isHeadingNode)?.getTag()[1] ?? 1);
}

function $insertInCell(realm: Realm, nodes: RootContent[]) {
  if (nodes.length === 1 && nodes[0]?.type === 'paragraph') $insertNodes($fromTree(realm, nodes[0].children));
  else $getSelection()?.insertText(nodes.map(textOf).join(' '));
}

/** Handles pasting from other programs. It also receives pastes in table cells, each of which has its own editor. */
export function registerPaste(realm: Realm, root: LexicalEditor, addPictures: (files: File[]) => void) {
  function $paste({ clipboardData }: ClipboardEvent, editor: LexicalEditor): boolean {
    if (!clipboardData) return false;
    if (clipboardData.getData('text/plain').length > maxDocumentLength) {
      announce(`Nothing was pasted: an article holds ${maxDocumentLength.toLocaleString('en')} characters.`, 'failure');
      return true;
    }
    const html = clipboardData.getData('text/html');
    const own = clipboardData
      .getData('application/x-lexical-editor')
      .includes(`"namespace":"${editor._config.namespace}"`);
    if (!html || own) return false;

    const { nodes, pictures } = readPasted(html, editor === root ? $levelBefore(realm) : 1);
    if (!nodes.length && clipboardData.files.length) addPictures([...clipboardData.files]);
    else if (pictures)
      announce(
        `${pictures === 1 ? 'A picture was' : `${pictures} pictures were`} left out. Add pictures with the Picture button.`,
        'failure',
      );
    if (!nodes.length) return true;
    if (editor === root) $insertNodes($fromTree(realm, nodes));
    else editor.update(() => $insertInCell(realm, nodes));
    return true;
  }

  return mergeRegister(
    root.registerCommand(
      PASTE_COMMAND,
      (event, editor) => {
        const handled = event instanceof ClipboardEvent && $paste(event, editor);
        if (handled) event.preventDefault();
        return handled;
      },
      COMMAND_PRIORITY_HIGH,
    ),
    root.registerCommand(
      DRAG_DROP_PASTE,
      (files) => {
        addPictures(files);
        return true;
      },
      COMMAND_PRIORITY_HIGH,
    ),
  );
}
