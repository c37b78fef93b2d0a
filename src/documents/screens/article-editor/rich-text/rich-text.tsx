import 'prosemirror-view/style/prosemirror.css';
import 'prosemirror-gapcursor/style/gapcursor.css';
import '../article-editor.css';
import type { Command } from 'prosemirror-state';
import { createPortal } from 'react-dom';
import { useWhileEditing } from '../../fields/read-only';
import { CardView } from '../cards/card-view';
import { useCardViews } from '../cards/use-card-views';
import { TableTools, tableView } from '../tables/table-tools';
import { Dialogs } from './dialogs';
import { useFaultMarks } from './fault-marks';
import { type OpenDialog, type RichTextProps, ScopeContext } from './scope';
import { Toolbar } from './toolbar';
import { useEditor } from './use-editor';

/** A controlled editor for rich text, with its toolbar, cards and dialogs. */
export function RichText(props: RichTextProps) {
  const { file, label, size, readOnly, SchemaFields } = props;
  const [dialog, openDialog] = useWhileEditing<OpenDialog>();
  const { cards, cardViews } = useCardViews();
  const { place, editor } = useEditor(props, { ...cardViews, table: tableView }, openDialog);
  useFaultMarks(editor?.view, props.faults, props.goTo);

  function run(command: Command) {
    editor?.view.focus();
    if (editor) command(editor.view.state, editor.view.dispatch, editor.view);
  }

  return (
    <div className="rich-text" data-size={size}>
      {editor && (
        <ScopeContext value={{ ...editor, file, label, size, readOnly, run, openDialog, RichText, SchemaFields }}>
          {size !== 'sentence' && <Toolbar />}
          {!readOnly && <TableTools />}
          {dialog && <Dialogs dialog={dialog} />}
          {cards.map(({ key, dom, ...card }) =>
            createPortal(
              <CardView {...card} view={editor.view} readOnly={readOnly} openDialog={openDialog} />,
              dom,
              key,
            ),
          )}
        </ScopeContext>
      )}
      <div ref={place} className="rich-text-body" />
    </div>
  );
}
