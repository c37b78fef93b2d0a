import { type DragEvent, useMemo } from 'react';
import { useSite } from '../../../site/context';
import { useReadOnly, useWhileEditing } from '../fields/read-only';
import { ToolIcon } from '../fields/tool';
import { useEditorSite } from '../site';
import { useBlockActions } from './block-actions';
import { blockHtml } from './block-html';
import { definitionOf, type Item, labelOf, usePage } from './page-data';

/** Returns a warning if a block cannot be rendered, is empty or is in the wrong position. */
function noteOn(html: string | undefined, first: boolean) {
  if (html === undefined) return 'cannot be shown until its fields are mended. Click here to see them.';
  if (!html) return 'has nothing to show yet, so visitors do not see it.';
  if (html.includes('<h1') === first) return;
  return first ? 'has no main heading, so it cannot open the page.' : 'brings the main heading, so it must come first.';
}

/** The page's blocks as visitors see them. Each can be dragged to another place. */
export function BlockViews() {
  const { items, selected } = usePage();
  const { move } = useBlockActions();
  const readOnly = useReadOnly();
  /** `gap` is the index of the block above which the dragged one would land. */
  const [drag, setDrag] = useWhileEditing<{ from: number; gap: number }>();

  function onDragOver(event: DragEvent, at: number) {
    if (!drag) return;
    event.preventDefault();
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const gap = event.clientY < top + height / 2 ? at : at + 1;
    if (gap !== drag.gap) setDrag({ ...drag, gap });
  }
  function onDrop(event: DragEvent) {
    if (!drag) return;
    event.preventDefault();
    const to = drag.gap > drag.from ? drag.gap - 1 : drag.gap;
    if (to !== drag.from) move(drag.from, to);
  }

  return items.map((item, at) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: the outline offers the same actions by keyboard
    <div
      key={item.id}
      className="editor-block"
      data-selected={item.id === selected || undefined}
      data-dragged={drag?.from === at || undefined}
      data-drop={drag?.gap === at ? 'above' : drag?.gap === at + 1 ? 'below' : undefined}
      draggable={!readOnly}
      onDragStart={({ dataTransfer }) => {
        // Safari starts no drag that carries no data.
        dataTransfer.setData('application/x-block', item.id);
        setDrag({ from: at, gap: at });
      }}
      onDragOver={(event) => onDragOver(event, at)}
      onDrop={onDrop}
      onDragEnd={() => setDrag(undefined)}
    >
      <BlockView {...item} first={at === 0} />
      <div className="editor-outline">{item.id === selected && <BlockBar at={at} label={labelOf(item.block)} />}</div>
    </div>
  ));
}

function BlockView({ id, block, first }: Item & { first: boolean }) {
  const view = useSite();
  const { placeholders } = useEditorSite();
  const __html = useMemo(() => {
    const html = definitionOf(block) && blockHtml(block, { view, placeholders, first, id });
    const note = noteOn(html, first);
    return (note ? `<p class="editor-note">“${labelOf(block)}” ${note}</p>` : '') + (html ?? '');
  }, [block, view, placeholders, first, id]);
  // A colleague's save renews every block's data. Only the blocks that look different are drawn again.
  const markup = useMemo(() => ({ __html }), [__html]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: React rendered the block, and the note holds no user input
  return <div data-block={id} dangerouslySetInnerHTML={markup} />;
}

/** The toolbar that floats over the selected block. */
function BlockBar({ at, label }: { at: number; label: string }) {
  const isLast = usePage().items.length === at + 1;
  const { move, copy, remove } = useBlockActions();
  const readOnly = useReadOnly();
  const actions = [
    ['up', 'Move up', () => move(at, at - 1), at === 0],
    ['down', 'Move down', () => move(at, at + 1), isLast],
    ['copy', 'Copy', () => copy(at), false],
    ['remove', 'Remove', () => remove(at), false],
  ] as const;
  return (
    <div className="editor-bar">
      <span>{label}</span>
      {!readOnly &&
        actions.map(([icon, name, run, disabled]) => (
          <button key={icon} type="button" title={name} aria-label={name} onClick={run} disabled={disabled}>
            <ToolIcon name={icon} />
          </button>
        ))}
    </div>
  );
}
