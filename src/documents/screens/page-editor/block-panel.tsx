import { useEffect, useMemo, useRef } from 'react';
import { drawings } from '../../../site/drawings';
import { Icon } from '../../../site/ui/icon';
import { faultsIn } from '../fields/field';
import type { ChooserProps, FieldFault, FieldHost } from '../fields/field-props';
import { PlaceholderList } from '../fields/placeholder-list';
import { SchemaFields } from '../fields/schema-fields';
import { asText, leavesOf, typeOf } from '../fields/spec';
import { Tool } from '../fields/tool';
import { useBlockActions } from './block-actions';
import { Gallery } from './gallery';
import { definitionOf, labelOf, usePage } from './page-data';

function DrawingGallery({ options, onChoose, onClose }: ChooserProps) {
  const entries = useMemo(() => options.flatMap((option) => drawings.find(typeOf(option)) ?? []), [options]);
  return (
    <Gallery
      drawings
      title="Choose a picture"
      text="Every label in a drawing can be changed. Choosing another starts its labels afresh."
      entries={entries}
      onChoose={({ type }) => onChoose(options.find((option) => typeOf(option) === type) ?? {})}
      onClose={onClose}
    />
  );
}

/** A block's own anchor, and those of its parts. */
const anchorsIn = (block: unknown) =>
  leavesOf({}, block).flatMap(({ path, text }) => (path.at(-1) === 'anchor' && text ? [text] : []));

interface BlockPanelProps {
  at: number;
  /** The faults of the whole page. */
  faults: FieldFault[];
  /** The field to focus, with a path relative to the block. */
  goTo: FieldHost['goTo'];
  onClose(): void;
}

/** The fields of the selected block. */
export function BlockPanel({ at, faults, goTo, onClose }: BlockPanelProps) {
  const { items } = usePage();
  const { change, move, copy, remove } = useBlockActions();
  const block = items[at]?.block ?? {};
  const { type, ...values } = block;
  const definition = definitionOf(block);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (goTo?.field?.length || heading.current?.focus()), [goTo]);

  return (
    <>
      <div className="sticky top-0 z-10 flex items-center border-b border-line bg-paper py-1.5 pr-3 pl-2">
        <button
          type="button"
          onClick={onClose}
          className="mr-auto flex min-h-8 items-center gap-1 rounded-control px-1.5 text-sm font-semibold text-accent hover:bg-tint"
        >
          <Icon name="chevron" className="size-4 rotate-90" />
          All blocks
        </button>
        <Tool icon="up" label="Move this block up" disabled={at === 0} onClick={() => move(at, at - 1)} />
        <Tool
          icon="down"
          label="Move this block down"
          disabled={at === items.length - 1}
          onClick={() => move(at, at + 1)}
        />
        <Tool icon="copy" label="Copy this block" onClick={() => copy(at)} />
        <Tool
          icon="remove"
          label="Remove this block"
          onClick={() => {
            onClose();
            remove(at);
          }}
        />
      </div>
      <div className="grid gap-4 p-4 pb-12">
        <div>
          <h2 ref={heading} tabIndex={-1} className="scroll-mt-20 text-h4">
            {labelOf(block)}
          </h2>
          <p className="mt-0.5 text-xs text-muted">
            {definition?.help ?? `The site has no block called “${asText(type)}”. Remove it, or mend it under Source.`}
          </p>
        </div>
        {definition && (
          <SchemaFields
            schema={definition.schema}
            value={values}
            onChange={(changed) => change(at, { type, ...changed })}
            faults={faultsIn(faults, ['blocks', at]).map(({ field, message }) => ({ field: field?.slice(2), message }))}
            goTo={goTo?.field?.length ? goTo : undefined}
            anchors={items.flatMap((item) => anchorsIn(item.block))}
            chooser={(props) => <DrawingGallery {...props} />}
          />
        )}
        <PlaceholderList />
      </div>
    </>
  );
}
