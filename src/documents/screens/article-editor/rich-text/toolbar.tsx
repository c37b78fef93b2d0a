import { toggleMark, wrapIn } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import type { Command, EditorState } from 'prosemirror-state';
import { simpleMarks } from '../../../../content/rich-text/field';
import { addTable } from '../tables/commands';
import { ancestor, hasMark, listAround, setTextKind, toggleList } from './commands';
import { marks, nodes } from './document';
import { isSimple, isWhole, useScope } from './scope';
import { TextTool } from './text-tool';

const kinds: Record<string, [label: string, command: Command]> = {
  paragraph: ['Paragraph', setTextKind(nodes.paragraph)],
  h2: ['Heading', setTextKind(nodes.heading, { level: 2 })],
  h3: ['Subheading', setTextKind(nodes.heading, { level: 3 })],
  h4: ['Small heading', setTextKind(nodes.heading, { level: 4 })],
  quote: ['Quotation', wrapIn(nodes.quote)],
};

function kindAt({ selection: { $from } }: EditorState) {
  if (ancestor($from, nodes.quote)) return 'quote';
  return $from.parent.type === nodes.heading ? `h${$from.parent.attrs.level}` : 'paragraph';
}

const markTools = [
  ['Bold', 'bold'],
  ['Italic', 'italic'],
  ['Superscript', 'superscript'],
  ['Subscript', 'subscript'],
  ['Code in a sentence', 'code'],
] as const;

const listTools = [
  ['Bulleted list', 'bulletList'],
  ['Numbered list', 'numberedList'],
] as const;

export function Toolbar() {
  const { state, label, size, readOnly, run, openDialog } = useScope();
  const inCell = state.selection.$from.parent.type === nodes.cell;
  return (
    <fieldset
      aria-label={isSimple(size) ? 'Formatting' : `Tools for ${label}`}
      disabled={readOnly}
      className="article-tools"
    >
      {isWhole(size) && (
        <select
          aria-label="Kind of text"
          className="control mr-1 min-h-9 w-30 py-1 text-sm disabled:opacity-40 max-sm:pl-2 sm:w-37"
          disabled={inCell}
          value={kindAt(state)}
          onChange={({ target }) => run((kinds[target.value] as [string, Command])[1])}
        >
          {Object.entries(kinds).map(([value, [label]]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {markTools
        .filter(([, name]) => !isSimple(size) || simpleMarks.includes(name))
        .map(([label, name]) => (
          <TextTool
            key={name}
            label={label}
            icon={name}
            aria-pressed={hasMark(state, marks[name])}
            onClick={() => run(toggleMark(marks[name]))}
          />
        ))}
      <TextTool label="Link" icon="link" onClick={() => openDialog({ name: 'link' })} />
      {size !== 'list' &&
        size !== 'marks' &&
        listTools.map(([label, name]) => (
          <TextTool
            key={name}
            label={label}
            icon={name}
            aria-pressed={listAround(state)?.node.type === nodes[name]}
            disabled={inCell}
            onClick={() => run(toggleList(nodes[name]))}
          />
        ))}
      <span className="mx-1 h-5 border-l border-line max-sm:hidden" />
      {size !== 'list' && !isSimple(size) && (
        <>
          <TextTool
            label="Picture"
            onClick={() => openDialog({ name: 'card', blank: nodes.picture.create().toJSON() })}
          />
          <TextTool label="Table" onClick={() => run(addTable)} />
          <TextTool label="Insert…" onClick={() => openDialog({ name: 'insert' })} />
        </>
      )}
      <TextTool label="Name or claim" onClick={() => openDialog({ name: 'placeholder' })} />
      {size === 'article' && (
        <span className="ml-auto flex">
          <TextTool label="Undo" icon="undo" onClick={() => run(undo)} />
          <TextTool label="Redo" icon="redo" onClick={() => run(redo)} />
        </span>
      )}
    </fieldset>
  );
}
