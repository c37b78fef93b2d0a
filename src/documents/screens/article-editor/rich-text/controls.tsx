import { activeEditor$, rootEditor$, useCellValues, useRealm } from '@mdxeditor/editor';
import { $addUpdateTag, $getNodeByKey, $getRoot, $getSelection, SKIP_DOM_SELECTION_TAG } from 'lexical';
import { flushSync } from 'react-dom';
import { type Card, problemIn } from '../cards/card';
import { CardDialog } from '../cards/card-dialog';
import { CardNode } from '../cards/card-node';
import { InsertDialog, PlaceholderDialog } from './insert-dialogs';
import { LinkDialog } from './link-dialog';
import { type OpenDialog, openDialog$ } from './open-dialog';
import { useScope } from './scope';
import { Toolbar } from './toolbar';
import { $insertBlock } from './tree';

/** The toolbar, and the dialog that it or a card has opened. */
export function Controls() {
  const realm = useRealm();
  const [dialog, root, active] = useCellValues(openDialog$, rootEditor$, activeEditor$);
  const { size } = useScope();
  if (!root || !active) return null;

  /** Closes the dialog before applying the change, because the editor cannot take the focus behind a modal. */
  const close = (editor = active, $change = () => {}) => {
    flushSync(() => realm.pub(openDialog$, null));
    editor.update($change);
    editor.focus();
  };

  const changeCard = (opened: OpenDialog & { name: 'card' }, card: Card) =>
    root.update(() => {
      $addUpdateTag(SKIP_DOM_SELECTION_TAG);
      const node = opened.nodeKey && $getNodeByKey<CardNode>(opened.nodeKey);
      if (node) return node.setCard(card);
      const added = new CardNode(card);
      $insertBlock(added, active);
      opened.nodeKey = added.getKey();
    });

  function closeCard({ nodeKey }: OpenDialog & { name: 'card' }) {
    close(root ?? undefined, () => nodeKey && $getNodeByKey(nodeKey)?.selectNext(0, 0));
  }

  function insert(card: Card) {
    if (problemIn(card)) realm.pub(openDialog$, { name: 'card', card });
    else close(root ?? undefined, () => $insertBlock(new CardNode(card), active));
  }

  const type = (words: string) => close(active, () => ($getSelection() ?? $getRoot().selectEnd()).insertText(words));

  return (
    <>
      {size !== 'sentence' && <Toolbar />}
      {dialog?.name === 'card' && (
        <CardDialog
          card={dialog.card}
          onChange={(card) => changeCard(dialog, card)}
          onClose={() => closeCard(dialog)}
        />
      )}
      {dialog?.name === 'insert' && <InsertDialog onPick={insert} onClose={() => close()} />}
      {dialog?.name === 'placeholder' && <PlaceholderDialog onPick={type} onClose={() => close()} />}
      {dialog?.name === 'link' && <LinkDialog editor={active} onClose={($change) => close(active, $change)} />}
    </>
  );
}
