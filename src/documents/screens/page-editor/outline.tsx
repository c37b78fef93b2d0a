import { useEffect, useMemo, useRef } from 'react';
import { fill } from '../../../lib/placeholders';
import { blocks } from '../../../site/blocks';
import { starterTextsIn } from '../../../site/blocks/starter-text';
import { faultsOf } from '../fields/faults';
import { faultsIn } from '../fields/field';
import type { FieldFault } from '../fields/field-props';
import { FaultNote } from '../fields/labelled';
import { fits, Misfit } from '../fields/misfit';
import { EditButton, useReadOnly } from '../fields/read-only';
import { specOf, summaryOf } from '../fields/spec';
import { Tool, ToolIcon } from '../fields/tool';
import { useEditorSite } from '../site';
import { useBlockActions } from './block-actions';
import { definitionOf, type Item, labelOf, usePage } from './page-data';

interface RowProps extends Item {
  at: number;
  count: number;
  refused: boolean;
  onOpen(): void;
  onRemove(): void;
}

function Row({ id, block, at, count, refused, onOpen, onRemove }: RowProps) {
  const { placeholders } = useEditorSite();
  const { move, copy } = useBlockActions();
  const { label, summary, faulty, starter } = useMemo(() => {
    const schema = definitionOf(block)?.schema;
    return {
      label: labelOf(block),
      summary: schema && fill(summaryOf(specOf(schema), block), placeholders),
      faulty: faultsOf(blocks.schema, block, placeholders).length > 0,
      starter: starterTextsIn(block).length > 0,
    };
  }, [block, placeholders]);
  const name = `block ${at + 1}, ${label}`;
  return (
    <li className="flex items-center rounded-control border border-line bg-white pr-1 hover:border-accent">
      <button
        type="button"
        data-row={id}
        onClick={onOpen}
        className="min-w-0 flex-1 rounded-control px-3 py-2 text-left"
      >
        <span className="block truncate text-xs text-muted">
          {label}
          {faulty || refused ? (
            <b className="ml-2 text-error">To mend</b>
          ) : (
            starter && <b className="ml-2 text-threat">Starter text</b>
          )}
        </span>
        <span className="block truncate text-sm font-medium">{summary || label}</span>
      </button>
      <Tool icon="up" label={`Move up ${name}`} disabled={at === 0} onClick={() => move(at, at - 1)} />
      <Tool icon="down" label={`Move down ${name}`} disabled={at === count - 1} onClick={() => move(at, at + 1)} />
      <Tool icon="copy" label={`Copy ${name}`} onClick={() => copy(at)} />
      <Tool icon="remove" label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}

interface OutlineProps {
  faults: FieldFault[];
  /** The block whose fields were just closed. Its row takes the focus. */
  cameFrom?: string;
  onOpen(at: number): void;
  onAdd(at: number): void;
}

/** The page's blocks as a list, in which everything can be done by keyboard. */
export function Outline({ faults, cameFrom, onOpen, onAdd }: OutlineProps) {
  const { data, items, change } = usePage();
  const readOnly = useReadOnly();
  const { remove } = useBlockActions();
  const root = useRef<HTMLDivElement>(null);
  const focusRow = (id?: string) =>
    (root.current?.querySelector<HTMLElement>(`[data-row="${id}"]`) ?? root.current?.querySelector('button'))?.focus();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it must run only when the list mounts
  useEffect(() => void (cameFrom && focusRow(cameFrom)), []);

  const spec = { type: 'array' };
  if (!fits(spec, data.blocks)) {
    const clear = (blocks: unknown) => change({ ...data, blocks });
    return (
      <div className="p-4">
        <Misfit required spec={spec} label="Blocks" path={['blocks']} value={data.blocks} onChange={clear} />
      </div>
    );
  }
  return (
    <div ref={root} className="grid gap-3 p-4">
      <p className="text-xs text-muted">
        Click any words in the page to {readOnly ? 'see their field' : 'change them'}, or choose a block here.
      </p>
      <ol aria-label="Blocks" className="grid gap-1.5">
        {items.map(({ id, block }, at) => (
          <Row
            key={id}
            {...{ id, block, at }}
            count={items.length}
            refused={faultsIn(faults, ['blocks', at]).length > 0}
            onOpen={() => onOpen(at)}
            onRemove={() => {
              focusRow((items[at + 1] ?? items[at - 1])?.id);
              remove(at);
            }}
          />
        ))}
      </ol>
      {!items.length && <FaultNote label="" faults={[{ message: 'A page needs at least one block' }]} />}
      <EditButton className="button button-outline button-small" onClick={() => onAdd(items.length)}>
        <ToolIcon name="add" />
        Add a block at the end
      </EditButton>
    </div>
  );
}
