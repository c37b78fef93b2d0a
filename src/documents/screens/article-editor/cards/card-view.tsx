import { useLexicalComposerContext } from '@lexical/react/LexicalComposerContext';
import { useLexicalNodeSelection } from '@lexical/react/useLexicalNodeSelection';
import { usePublisher } from '@mdxeditor/editor';
import { $addUpdateTag, $getNodeByKey, type LexicalNode, type NodeKey, SKIP_DOM_SELECTION_TAG } from 'lexical';
import { pauseActions } from '../../../../desk/ui/pause';
import { openDialog$ } from '../rich-text/open-dialog';
import { type Card, labelOf, problemIn } from './card';
import { CardPreview } from './card-preview';

const moves = {
  'Move up': (node: LexicalNode) => node.getPreviousSibling()?.insertBefore(node),
  'Move down': (node: LexicalNode) => node.getNextSibling()?.insertAfter(node),
};

/** Shows a card's buttons above a preview of the card. */
export function CardView({ nodeKey, card }: { nodeKey: NodeKey; card: Card }) {
  const [editor] = useLexicalComposerContext();
  const [selected] = useLexicalNodeSelection(nodeKey);
  const openDialog = usePublisher(openDialog$);
  const edit = () => openDialog({ name: 'card', card, nodeKey });
  const label = labelOf(card);
  const gap = problemIn(card);

  function move(button: HTMLElement, how: (node: LexicalNode) => void) {
    const update = () => {
      $addUpdateTag(SKIP_DOM_SELECTION_TAG);
      how($getNodeByKey(nodeKey) as LexicalNode);
    };
    editor.update(update, { onUpdate: () => button.focus() });
  }

  function remove() {
    pauseActions();
    editor.update(() => {
      const node = $getNodeByKey(nodeKey);
      node?.selectNext(0, 0);
      node?.remove();
    });
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form fields, and a card has none
    <div
      role="group"
      aria-label={label}
      data-selected={selected || undefined}
      className="article-card"
      onDoubleClick={({ target }) => target instanceof HTMLButtonElement || edit()}
    >
      <div className="flex flex-wrap items-center gap-1 text-sm">
        <b className="mr-auto font-semibold text-muted">{label}</b>
        {card.type !== 'mdxJsxFlowElement' || card.name !== 'DatasheetBanner' ? (
          <button type="button" className="text-tool font-semibold text-accent" onClick={edit}>
            Edit
          </button>
        ) : null}
        {Object.entries(moves).map(([name, how]) => (
          <button key={name} type="button" className="text-tool" onClick={(event) => move(event.currentTarget, how)}>
            {name}
          </button>
        ))}
        <button type="button" className="text-tool" onClick={remove}>
          Remove
        </button>
      </div>
      {gap ? <p className="notice mt-1">Not finished. {gap}</p> : <CardPreview card={card} />}
    </div>
  );
}
