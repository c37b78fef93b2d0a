import { $isListItemNode } from '@lexical/list';
import { controlOrMeta, type Realm } from '@mdxeditor/editor';
import {
  $findMatchingParent,
  $getSelection,
  COMMAND_PRIORITY_HIGH,
  FORMAT_TEXT_COMMAND,
  KEY_DOWN_COMMAND,
  KEY_TAB_COMMAND,
  type LexicalEditor,
  mergeRegister,
} from 'lexical';
import { openDialog$ } from './open-dialog';

/** Tab indents a list item and Shift+Tab outdents it, where possible. Elsewhere, Tab moves the focus as usual. */
function $onTab(event: KeyboardEvent) {
  const [node] = $getSelection()?.getNodes() ?? [];
  const item = node && $findMatchingParent(node, $isListItemNode);
  if (item && (event.shiftKey ? item.getIndent() : item.getPreviousSibling())) {
    event.preventDefault();
    item.setIndent(item.getIndent() + (event.shiftKey ? -1 : 1));
  }
  return true;
}

/** A handler that returns true stops Lexical from handling the key. The browser's default action still runs. */
export function registerKeys(realm: Realm, editor: LexicalEditor) {
  function onKey(event: KeyboardEvent) {
    if (event.key !== 'k' || !controlOrMeta(event.metaKey, event.ctrlKey))
      return event.target instanceof HTMLButtonElement;
    event.preventDefault();
    realm.pub(openDialog$, { name: 'link' });
    return true;
  }
  return mergeRegister(
    editor.registerCommand(KEY_DOWN_COMMAND, onKey, COMMAND_PRIORITY_HIGH),
    editor.registerCommand(KEY_TAB_COMMAND, $onTab, COMMAND_PRIORITY_HIGH),
    editor.registerCommand(FORMAT_TEXT_COMMAND, (format) => format === 'underline', COMMAND_PRIORITY_HIGH),
  );
}
