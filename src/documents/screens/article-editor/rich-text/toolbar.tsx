import { $createHeadingNode, $createQuoteNode } from '@lexical/rich-text';
import {
  $createTableNode,
  activeEditor$,
  applyFormat$,
  applyListType$,
  convertSelectionToNode$,
  currentBlockType$,
  currentFormat$,
  currentListType$,
  defaultSvgIcons,
  editorInTable$,
  IS_BOLD,
  IS_CODE,
  IS_ITALIC,
  rootEditor$,
  useCellValues,
  useRealm,
} from '@mdxeditor/editor';
import { $createParagraphNode, REDO_COMMAND, UNDO_COMMAND } from 'lexical';
import type { Table } from 'mdast';
import { pictureOf } from '../cards/card';
import { openDialog$ } from './open-dialog';
import { useScope } from './scope';
import { $insertBlock } from './tree';

const styles = {
  paragraph: { label: 'Paragraph', create: $createParagraphNode },
  h2: { label: 'Heading', create: () => $createHeadingNode('h2') },
  h3: { label: 'Subheading', create: () => $createHeadingNode('h3') },
  h4: { label: 'Small heading', create: () => $createHeadingNode('h4') },
  quote: { label: 'Quotation', create: $createQuoteNode },
};

const marks = [
  ['Bold', 'format_bold', 'bold', IS_BOLD],
  ['Italic', 'format_italic', 'italic', IS_ITALIC],
  ['Code in a sentence', 'code', 'code', IS_CODE],
] as const;

const lists = [
  ['Bulleted list', 'format_list_bulleted', 'bullet'],
  ['Numbered list', 'format_list_numbered', 'number'],
] as const;

const three = <Item,>(make: () => Item) => Array.from({ length: 3 }, make);
const emptyTable = (): Table => ({
  type: 'table',
  children: three(() => ({ type: 'tableRow', children: three(() => ({ type: 'tableCell', children: [] })) })),
});

interface ToolProps {
  label: string;
  /** Without an icon, the label is shown as text. */
  icon?: keyof typeof defaultSvgIcons;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

function Tool({ label, icon, pressed, ...button }: ToolProps) {
  return (
    <button
      type="button"
      className="text-tool"
      title={icon && label}
      aria-label={icon && label}
      aria-pressed={pressed}
      // This keeps the focus and the selection in the editor.
      onMouseDown={(event) => event.preventDefault()}
      {...button}
    >
      {icon ? defaultSvgIcons[icon] : label}
    </button>
  );
}

export function Toolbar() {
  const realm = useRealm();
  const { label, size, format } = useScope();
  const [root, active, inTable, style, marked, list] = useCellValues(
    rootEditor$,
    activeEditor$,
    editorInTable$,
    currentBlockType$,
    currentFormat$,
    currentListType$,
  );
  const isArticle = size === 'article';

  function addTable() {
    root?.update(() => {
      const table = $createTableNode(emptyTable());
      $insertBlock(table, active);
      // A cell can be selected only after the table has rendered.
      setTimeout(() => table.select());
    });
  }

  return (
    <fieldset aria-label={`Tools for ${label}`} className="article-tools">
      {isArticle && (
        <select
          aria-label="Kind of text"
          className="control mr-1 min-h-9 w-37 py-1 text-sm"
          disabled={inTable}
          value={Object.hasOwn(styles, style) ? style : 'paragraph'}
          onChange={({ target }) =>
            realm.pub(convertSelectionToNode$, styles[target.value as keyof typeof styles].create)
          }
        >
          {Object.entries(styles).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {marks.map(([label, icon, mark, bit]) => (
        <Tool
          key={mark}
          label={label}
          icon={icon}
          pressed={Boolean(marked & bit)}
          onClick={() => realm.pub(applyFormat$, mark)}
        />
      ))}
      <Tool label="Link" icon="link" onClick={() => realm.pub(openDialog$, { name: 'link' })} />
      {lists.map(([label, icon, type]) => (
        <Tool
          key={type}
          label={label}
          icon={icon}
          pressed={list === type}
          disabled={inTable}
          onClick={() => realm.pub(applyListType$, list === type ? '' : type)}
        />
      ))}
      <span className="mx-1 h-5 border-l border-line" />
      {size !== 'list' && (
        <>
          <Tool label="Picture" onClick={() => realm.pub(openDialog$, { name: 'card', card: pictureOf('', '') })} />
          <Tool label="Table" onClick={addTable} />
          <Tool label="Insert…" onClick={() => realm.pub(openDialog$, { name: 'insert' })} />
        </>
      )}
      {format === 'mdx' && (
        <Tool label="Name or claim" onClick={() => realm.pub(openDialog$, { name: 'placeholder' })} />
      )}
      {isArticle && (
        <span className="ml-auto flex">
          <Tool label="Undo" icon="undo" onClick={() => root?.dispatchCommand(UNDO_COMMAND, undefined)} />
          <Tool label="Redo" icon="redo" onClick={() => root?.dispatchCommand(REDO_COMMAND, undefined)} />
        </span>
      )}
    </fieldset>
  );
}
