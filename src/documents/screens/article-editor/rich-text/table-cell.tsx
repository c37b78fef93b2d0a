import { useLexicalComposerContext } from '@lexical/react/LexicalComposerContext';
import { NESTED_EDITOR_UPDATED_COMMAND } from '@mdxeditor/editor';
import { useEffect } from 'react';

/** The library leaves a cell without a name, and keeps what is typed in it from the draft until the caret leaves. */
export function TableCell() {
  const [editor] = useLexicalComposerContext();
  useEffect(() => editor.registerRootListener((root) => root?.setAttribute('aria-label', 'Table cell')), [editor]);
  useEffect(
    () =>
      editor.registerUpdateListener(({ dirtyElements, dirtyLeaves }) => {
        if ((dirtyElements.size || dirtyLeaves.size) && editor.getRootElement() === document.activeElement)
          queueMicrotask(() => editor.dispatchCommand(NESTED_EDITOR_UPDATED_COMMAND, undefined));
      }),
    [editor],
  );
  return null;
}
