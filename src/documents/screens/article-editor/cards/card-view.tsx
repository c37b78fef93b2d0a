import { closeHistory } from 'prosemirror-history';
import { NodeSelection } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { memo } from 'react';
import { flushSync } from 'react-dom';
import { nameOf } from '../../../../content/rich-text/walk';
import { pauseActions } from '../../../../desk/ui/pause';
import type { OpenDialog } from '../rich-text/scope';
import { labelOf, problemIn } from './card';
import { CardPreview } from './card-preview';
import type { MountedCard } from './use-card-views';

interface CardViewProps extends Pick<MountedCard, 'node' | 'getPos'> {
  view: EditorView;
  readOnly?: boolean;
  openDialog(dialog: OpenDialog): void;
}

const moves = ['Move up', 'Move down'] as const;

/** Shows a card's buttons above a preview of the card. It is memoised, so that typing elsewhere does not redraw it. */
export const CardView = memo(function CardView({ node, getPos, view, readOnly, openDialog }: CardViewProps) {
  const card = node.toJSON();
  const label = labelOf(card);
  const gap = problemIn(card);
  const hasForm = nameOf(card) !== 'DatasheetBanner';

  /** Starts a transaction that selects the card, and that Undo takes back on its own. */
  const select = () => closeHistory(view.state.tr).setSelection(NodeSelection.create(view.state.doc, getPos() ?? 0));

  function edit() {
    view.dispatch(select());
    openDialog({ name: 'card' });
  }

  function move(way: (typeof moves)[number]) {
    const tr = select();
    const { $from, $to } = tr.selection;
    const other = way === 'Move up' ? $from.nodeBefore : $to.nodeAfter;
    const isLastLine = other === tr.doc.lastChild && !other?.childCount;
    if (!other || isLastLine) return;
    const pos = $from.pos + (way === 'Move up' ? -other.nodeSize : other.nodeSize);
    tr.delete($from.pos, $to.pos).insert(pos, node);
    flushSync(() => view.dispatch(tr.setSelection(NodeSelection.create(tr.doc, pos))));
    // The card may have been drawn afresh, so the focus goes to the same button in its new place.
    (view.nodeDOM(pos) as HTMLElement).querySelector<HTMLElement>(`[name="${way}"]`)?.focus();
  }

  function remove() {
    pauseActions();
    view.dispatch(select().deleteSelection());
    view.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form fields, and a card has none
    <div
      role="group"
      aria-label={label}
      className="article-card"
      onDoubleClick={({ target }) => target instanceof HTMLButtonElement || (hasForm && edit())}
    >
      <fieldset disabled={readOnly} role="none" className="flex flex-wrap items-center gap-1 text-sm select-none">
        <b className="mr-auto font-semibold text-muted">{label}</b>
        {hasForm && (
          <button type="button" className="text-tool font-semibold text-accent" onClick={edit}>
            Edit
          </button>
        )}
        {moves.map((way) => (
          <button key={way} name={way} type="button" className="text-tool" onClick={() => move(way)}>
            {way}
          </button>
        ))}
        <button type="button" className="text-tool" onClick={remove}>
          Remove
        </button>
      </fieldset>
      {gap ? <p className="notice mt-1">Not finished. {gap}</p> : <CardPreview card={card} />}
    </div>
  );
});
