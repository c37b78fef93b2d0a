import {
  addExportVisitor$,
  addImportVisitor$,
  addLexicalNode$,
  addTableCellEditorChild$,
  addTopAreaChild$,
  createRootEditorSubscription$,
  defaultSvgIcons,
  headingsPlugin,
  type IconKey,
  jsxIsAvailable$,
  linkPlugin,
  listsPlugin,
  MDXEditor,
  markdownShortcutPlugin,
  quotePlugin,
  realmPlugin,
  rootEditor$,
  tablePlugin,
  thematicBreakPlugin,
} from '@mdxeditor/editor';
import {
  $createParagraphNode,
  $getRoot,
  $isParagraphNode,
  HISTORY_MERGE_TAG,
  type LexicalEditor,
  mergeRegister,
} from 'lexical';
import type { RootContent } from 'mdast';
import { useRef, useState } from 'react';
import { isSafeLink } from '../../../../content/fields';
import { CardNode } from '../cards/card-node';
import { addPictures } from '../paste/add-pictures';
import { registerPaste } from '../paste/register-paste';
import { Controls } from './controls';
import { followCaret } from './follow-caret';
import { registerKeys } from './register-keys';
import { type RichTextProps, ScopeContext } from './scope';
import { TableCell } from './table-cell';
import { $fromTree, $toTree, exportCard, importCard, importQuote } from './tree';

/**
 * Bypasses MDXEditor's Markdown parser and writer. The editor exchanges syntax trees, so only the site's dialect
 * applies.
 */
const articlePlugin = realmPlugin<() => RichTextProps>({
  init(realm) {
    realm.pubIn({
      [jsxIsAvailable$]: true,
      [addLexicalNode$]: CardNode,
      [addImportVisitor$]: [importCard, importQuote],
      [addExportVisitor$]: exportCard,
      [addTopAreaChild$]: Controls,
      [addTableCellEditorChild$]: TableCell,
    });
  },
  postInit(realm, latest) {
    const props = latest as () => RichTextProps;
    function $open() {
      const { blocks, onOpen } = props();
      const show = (nodes: RootContent[]) =>
        $getRoot()
          .clear()
          .append(...$fromTree(realm, nodes));
      onOpen?.(blocks.map((nodes) => show(nodes) && $toTree(realm)));
      const root = show(blocks.flat());
      if (root.isEmpty() || (props().size !== 'list' && !$isParagraphNode(root.getLastChild())))
        root.append($createParagraphNode());
    }
    realm.getValue(rootEditor$)?.update($open, { discrete: true, tag: HISTORY_MERGE_TAG });
    realm.pub(createRootEditorSubscription$, (editor: LexicalEditor) =>
      mergeRegister(
        registerKeys(realm, editor),
        registerPaste(realm, editor, (files) => addPictures(realm, editor, files)),
        editor.registerUpdateListener(({ dirtyElements, dirtyLeaves, editorState, prevEditorState }) => {
          if (editorState !== prevEditorState && (dirtyElements.size || dirtyLeaves.size))
            props().onChange(editorState.read(() => $toTree(realm)));
        }),
      ),
    );
  },
});

const unnamedButtons: Partial<Record<IconKey, string>> = { add_row: 'Add a row', add_column: 'Add a column' };

const iconFor = (name: IconKey) => (
  <>
    {defaultSvgIcons[name]}
    {unnamedButtons[name] && <span className="sr-only">{unnamedButtons[name]}</span>}
  </>
);

const theme = {
  text: { bold: 'font-semibold', italic: 'italic', strikethrough: 'line-through' },
  list: { nested: { listitem: 'list-none' } },
};

export function RichText(props: RichTextProps) {
  const { file, format, label, size, placeholder } = props;
  const latest = useRef(props);
  latest.current = props;
  // MDXEditor's menus are rendered inside this element, because everything outside an open modal is inert.
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  return (
    <ScopeContext value={{ file, format, label, size, RichText }}>
      <div ref={setFrame} className="rich-text" data-size={size} {...followCaret}>
        {frame && (
          <MDXEditor
            markdown=""
            suppressHtmlProcessing
            overlayContainer={frame}
            placeholder={placeholder}
            contentEditableClassName="prose"
            lexicalTheme={theme}
            // The namespace differs by format, so that MDX components cannot be pasted into plain Markdown.
            lexicalEditorNamespace={format}
            iconComponentFor={iconFor}
            translation={(key, words) => (key === 'contentArea.editableMarkdown' ? label : words)}
            plugins={[
              headingsPlugin({ allowedHeadingLevels: size === 'article' ? [2, 3, 4] : [] }),
              listsPlugin(),
              quotePlugin(),
              thematicBreakPlugin(),
              linkPlugin({ disableAutoLink: true, validateUrl: isSafeLink }),
              tablePlugin(),
              markdownShortcutPlugin(),
              articlePlugin(() => latest.current),
            ]}
          />
        )}
      </div>
    </ScopeContext>
  );
}
