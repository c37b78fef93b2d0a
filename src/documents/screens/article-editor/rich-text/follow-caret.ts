import {
  $createRangeSelectionFromDom,
  $getSelection,
  $isRangeSelection,
  getNearestEditorFromDOMNode,
  type LexicalEditor,
} from 'lexical';

function $isBehind(editor: LexicalEditor) {
  const known = $getSelection();
  const shown = $createRangeSelectionFromDom(getSelection(), editor);
  return $isRangeSelection(known) && shown && !(known.anchor.is(shown.anchor) && known.focus.is(shown.focus));
}

function catchUp() {
  const editor = getNearestEditorFromDOMNode(document.activeElement);
  if (editor?.getRootElement() === document.activeElement && editor.read(() => $isBehind(editor)))
    document.dispatchEvent(new Event('selectionchange'));
}

/**
 * Syncs Lexical's selection before a key or clipboard event. A busy browser can deliver the event before
 * `selectionchange`, and the event would then act at the caret's old position.
 */
export const followCaret = {
  onKeyDownCapture: catchUp,
  onCopyCapture: catchUp,
  onCutCapture: catchUp,
  onPasteCapture: catchUp,
};
