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

/** A busy browser delivers the next key before it says that the caret has moved, and the key would act at the old place. */
export const followCaret = {
  onKeyDownCapture: catchUp,
  onCopyCapture: catchUp,
  onCutCapture: catchUp,
  onPasteCapture: catchUp,
};
