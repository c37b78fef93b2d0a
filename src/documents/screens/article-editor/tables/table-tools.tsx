import type { Command } from 'prosemirror-state';
import type { NodeViewConstructor } from 'prosemirror-view';
import { type MouseEvent, useId, useLayoutEffect, useRef } from 'react';
import { pauseActions } from '../../../../desk/ui/pause';
import { useScope } from '../rich-text/scope';
import { TextTool } from '../rich-text/text-tool';
import { addColumn, addRow, alignColumn, deleteColumn, deleteRow, deleteTable, tableAt } from './commands';

/** Puts a table in a frame, in which a wide one scrolls sideways. */
export const tableView: NodeViewConstructor = () => {
  const dom = document.createElement('div');
  const frame = dom.appendChild(document.createElement('div'));
  dom.className = 'article-table';
  return { dom, contentDOM: frame.appendChild(document.createElement('table')).createTBody() };
};

const rowMenu = {
  'Insert a row above this one': addRow(0),
  'Insert a row below this one': addRow(1),
  'Delete this row': deleteRow,
};

const columnMenu = {
  'Insert a column to the left of this one': addColumn(0),
  'Insert a column to the right of this one': addColumn(1),
  'Align left': alignColumn(''),
  'Align centre': alignColumn('center'),
  'Align right': alignColumn('right'),
  'Delete this column': deleteColumn,
};

function Menu({ label, items, className }: { label: string; items: Record<string, Command>; className: string }) {
  const { run } = useScope();
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);

  function open({ currentTarget }: MouseEvent) {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty('--left', `${left}px`);
    menu.current?.style.setProperty('--top', `${bottom}px`);
  }

  function choose(command: Command) {
    menu.current?.hidePopover();
    run(command);
  }

  return (
    <>
      <TextTool label={label} icon="dots" className={`*:stroke-3 ${className}`} popoverTarget={id} onClick={open} />
      <div ref={menu} id={id} popover="auto" className="table-menu tone-white shadow-xl">
        {Object.entries(items).map(([text, command]) => (
          <TextTool key={text} label={text} onClick={() => choose(command)} />
        ))}
      </div>
    </>
  );
}

/** The buttons around the table that holds the caret. They lie over the text, so that they are no part of it. */
export function TableTools() {
  const { view, state, run } = useScope();
  const tools = useRef<HTMLFieldSetElement>(null);
  const isInTable = Boolean(tableAt(state));

  useLayoutEffect(() => {
    const box = tools.current;
    const cell = box && (view.nodeDOM(state.selection.$head.before()) as HTMLElement | null);
    const frame = cell?.closest('table')?.parentElement;
    if (!box || !cell || !frame) return;

    const follow = () => {
      const origin = (box.offsetParent ?? box).getBoundingClientRect();
      const table = frame.getBoundingClientRect();
      const { x, y, width, height } = cell.getBoundingClientRect();
      box.style.cssText = `left: ${table.x - origin.x}px; top: ${table.y - origin.y}px; width: ${table.width}px; height: ${table.height}px;
        --row: ${y - table.y + height / 2}px; --column: ${x - table.x + width / 2}px`;
    };
    // Tab moves between cells, so the keyboard needs another way here. This key is the usual one in editors.
    const enter = ({ altKey, key }: KeyboardEvent) => altKey && key === 'F10' && box.querySelector('button')?.focus();

    follow();
    const resizes = new ResizeObserver(follow);
    const listening = new AbortController();
    resizes.observe(view.dom);
    frame.addEventListener('scroll', follow, listening);
    view.dom.addEventListener('keydown', enter, listening);
    return () => {
      resizes.disconnect();
      listening.abort();
    };
  }, [view, state]);

  function remove() {
    pauseActions();
    run(deleteTable);
  }

  return (
    isInTable && (
      <fieldset ref={tools} aria-label="Tools for the table" className="table-tools">
        <Menu label="Row menu" items={rowMenu} className="top-(--row) -left-8 -translate-y-1/2" />
        <Menu
          label="Column menu"
          items={columnMenu}
          className="-top-8 left-[clamp(0px,var(--column)-1rem,100%-2rem)]"
        />
        <TextTool label="Add a row" icon="add" className="top-full w-full" onClick={() => run(addRow())} />
        <TextTool label="Add a column" icon="add" className="left-full h-full" onClick={() => run(addColumn())} />
        <TextTool label="Delete table" icon="remove" className="-top-8 left-full" onClick={remove} />
      </fieldset>
    )
  );
}
