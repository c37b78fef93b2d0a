import { ActionBar, type Config, type PuckContext } from '@puckeditor/core';
import { useMemo } from 'react';
import { useSite } from '../../../site/context';
import { ToolIcon } from '../fields/tool';
import { useEditorSite } from '../site';
import { useBlockActions } from './block-actions';
import { blockHtml } from './block-html';
import { definitionOf, labelOf, usePuck, valuesOf } from './page-data';

/** Why a block is not shown, or cannot stay where it is. */
function noteOn(html: string | undefined, first: boolean) {
  if (html === undefined) return 'cannot be shown until its fields are mended. Click here to see them.';
  if (!html) return 'has nothing to show yet, so visitors do not see it.';
  if (html.includes('<h1') === first) return;
  return first ? 'has no main heading, so it cannot open the page.' : 'brings the main heading, so it must come first.';
}

function BlockView({ id, json, puck }: { id: string; json: string; puck: PuckContext }) {
  const view = useSite();
  const { placeholders } = useEditorSite();
  const first = usePuck(({ appState }) => appState.data.content[0]?.props.id === id);
  const selected = usePuck(({ selectedItem }) => selectedItem?.props.id === id);
  const markup = useMemo(() => {
    const block = valuesOf({ json });
    const html = definitionOf(block) && blockHtml(block, { view, placeholders, first, id });
    const note = noteOn(html, first);
    return { __html: (note ? `<p class="editor-note">“${labelOf(block)}” ${note}</p>` : '') + (html ?? '') };
  }, [json, view, placeholders, first, id]);
  return (
    // biome-ignore lint/security/noDangerouslySetInnerHtml: React rendered the block, and the note holds nothing typed
    <div ref={puck.dragRef} data-block={id} data-selected={selected || undefined} dangerouslySetInnerHTML={markup} />
  );
}

export const config: Config = {
  components: {
    Block: { inline: true, render: ({ id, json, puck }) => <BlockView id={id} json={json} puck={puck} /> },
  },
};

/** Floats over the selected block. */
export function BlockBar() {
  const item = usePuck(({ selectedItem }) => selectedItem);
  const at = usePuck(({ appState }) => appState.ui.itemSelector?.index ?? 0);
  const isLast = usePuck(({ appState }) => appState.data.content.length === at + 1);
  const { move, copy, remove } = useBlockActions();
  const actions = [
    ['up', 'Move up', () => move(at, at - 1), at === 0],
    ['down', 'Move down', () => move(at, at + 1), isLast],
    ['copy', 'Copy', () => copy(at), false],
    ['remove', 'Remove', () => remove(at), false],
  ] as const;
  return (
    <div className="editor-bar">
      <ActionBar label={item ? labelOf(valuesOf(item.props)) : ''}>
        <ActionBar.Group>
          {actions.map(([icon, label, run, disabled]) => (
            <ActionBar.Action key={icon} label={label} onClick={run} disabled={disabled}>
              <ToolIcon name={icon} />
            </ActionBar.Action>
          ))}
        </ActionBar.Group>
      </ActionBar>
    </div>
  );
}
