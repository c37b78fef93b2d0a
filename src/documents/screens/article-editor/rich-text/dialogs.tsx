import { closeHistory } from 'prosemirror-history';
import { type Command, NodeSelection, Selection } from 'prosemirror-state';
import { flushSync } from 'react-dom';
import type { RichNode } from '../../../../content/rich-text/schema';
import { isCard, problemIn } from '../cards/card';
import { CardDialog } from '../cards/card-dialog';
import { insertBlock, insertInline } from './commands';
import { nodes } from './document';
import { InsertDialog, PlaceholderDialog } from './insert-dialogs';
import { LinkDialog } from './link-dialog';
import { type OpenDialog, useScope } from './scope';

/** The dialog that the toolbar or a card has opened. */
export function Dialogs({ dialog }: { dialog: OpenDialog }) {
  const { view, state, run, openDialog } = useScope();

  /** Closes the dialog first, because the text cannot take the focus behind a modal. */
  function close(command: Command = () => false) {
    flushSync(() => openDialog(undefined));
    run(command);
  }

  /** Replaces the selected card or adds a new one, and leaves it selected. */
  function setCard(card: RichNode, isNew: boolean) {
    const { tr, schema } = view.state;
    const node = schema.nodeFromJSON(card);
    const pos = isNew ? insertBlock(closeHistory(tr), node) : tr.selection.from;
    if (!isNew) tr.replaceWith(pos, tr.selection.to, node);
    view.dispatch(tr.setSelection(NodeSelection.create(tr.doc, pos)));
    return view.state.doc.nodeAt(pos) === node;
  }

  /** Moves the caret on from a card. Whatever is typed next is a step of its own for Undo. */
  const leaveCard: Command = ({ tr }, dispatch) => {
    dispatch?.(closeHistory(tr.setSelection(Selection.near(tr.selection.$to))));
    return true;
  };

  function insert(blank: RichNode) {
    if (problemIn(blank)) return openDialog({ name: 'card', blank });
    close((_, dispatch) => setCard(blank, true) && leaveCard(view.state, dispatch));
  }

  if (dialog.name === 'link') return <LinkDialog onClose={close} />;
  if (dialog.name === 'insert') return <InsertDialog onPick={insert} onClose={() => close()} />;
  if (dialog.name !== 'card') {
    const pick = (key: string) => close(insertInline(nodes.placeholder.create({ key })));
    return <PlaceholderDialog onPick={pick} onClose={() => close()} />;
  }

  const { blank } = dialog;
  const card = blank ?? (state.selection instanceof NodeSelection ? state.selection.node.toJSON() : undefined);
  if (!card || !isCard(card)) return null;
  return (
    <CardDialog
      card={card}
      onChange={(changed) => setCard(changed, Boolean(blank)) && blank && openDialog({ name: 'card' })}
      onClose={() => close(blank ? undefined : leaveCard)}
    />
  );
}
