import { useLexicalComposerContext } from '@lexical/react/LexicalComposerContext';
import { NESTED_EDITOR_UPDATED_COMMAND } from '@mdxeditor/editor';
import { useEffect } from 'react';

/** Works around two gaps in MDXEditor: a table cell has no accessible name, and reports its edits only on blur. */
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
