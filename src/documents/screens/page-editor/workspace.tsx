import { Suspense, useEffect, useEffectEvent, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { group } from '../../../content/fields';
import { pageFields } from '../../../content/kinds/pages';
import { onDemand } from '../../../desk/ui/on-demand';
import { blocks } from '../../../site/blocks';
import type { BodyProps } from '../body';
import { fits } from '../fields/misfit';
import { EditButton, useWhileEditing } from '../fields/read-only';
import { SchemaFields } from '../fields/schema-fields';
import { ToolIcon } from '../fields/tool';
import { UndoTools } from '../fields/undo';
import { useBlockActions } from './block-actions';
import { BlockPanel } from './block-panel';
import { Gallery } from './gallery';
import { Outline } from './outline';
import { labelOf, usePage } from './page-data';
import { Preview, widths } from './preview';

const Listing = onDemand(() => import('./listing'));

const detailsSchema = group('Page', pageFields);

const tabs = ['Blocks', 'Address and search'] as const;

interface SwitchProps<Name> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  onChoose(name: Name): void;
}

function Switch<Name extends string>({ label, names, chosen, onChoose }: SwitchProps<Name>) {
  return (
    <fieldset aria-label={label} className="flex gap-1">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="tab min-h-8"
          aria-current={name === chosen || undefined}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** The page editor's layout: the fields on the left and the preview on the right. */
export function Workspace({ faults, goTo }: Pick<BodyProps, 'faults' | 'goTo'>) {
  const { data, details, items, selected, select, change, history } = usePage();
  const { add } = useBlockActions();
  const [tab, setTab] = useState<(typeof tabs)[number]>('Blocks');
  const [device, setDevice] = useState<keyof typeof widths>('Desktop');
  const [addingAt, setAddingAt] = useWhileEditing<number>();
  const [cameFrom, setCameFrom] = useState<string>();
  /** The field to focus. It belongs to the block with this `id`, or to the page's details if there is no `id`. */
  const [target, setTarget] = useState<{ id?: string; field: FieldPath }>();
  const at = items.findIndex(({ id }) => id === selected);
  const above = addingAt && items[addingAt - 1];

  function show(field: FieldPath) {
    const [first, index, ...rest] = field;
    const isBlock = first === 'blocks';
    setTab(isBlock ? 'Blocks' : 'Address and search');
    setTarget(isBlock ? { id: items[Number(index)]?.id, field: rest } : { field });
    if (isBlock) select(typeof index === 'number' ? index : undefined);
  }
  const showFault = useEffectEvent(show);
  useEffect(() => void (goTo?.field?.length && showFault(goTo.field)), [goTo]);

  function panel() {
    if (tab !== 'Blocks') {
      return (
        <div className="p-4">
          <SchemaFields
            schema={detailsSchema}
            value={details}
            onChange={(changed) => change({ ...changed, blocks: data.blocks })}
            faults={faults.filter(({ field }) => field?.length && field[0] !== 'blocks')}
            goTo={target?.id ? undefined : target}
          />
        </div>
      );
    }
    if (at < 0) return <Outline {...{ faults, cameFrom }} onOpen={(at) => show(['blocks', at])} onAdd={setAddingAt} />;
    function close() {
      setCameFrom(selected);
      setTarget(undefined);
      select();
    }
    return (
      <BlockPanel
        key={selected}
        {...{ at, faults }}
        goTo={target?.id === selected ? target : undefined}
        onClose={close}
      />
    );
  }

  return (
    <div className="grid grid-cols-1 font-sans md:h-full md:grid-cols-[23rem_minmax(0,1fr)] md:grid-rows-[auto_minmax(0,1fr)] xl:grid-cols-[25rem_minmax(0,1fr)]">
      <div className="flex h-12 items-center border-r border-b border-line px-3">
        <Switch
          label="What to edit"
          names={tabs}
          chosen={tab}
          onChoose={(name) => {
            setTab(name);
            setTarget(undefined);
            setCameFrom(undefined);
          }}
        />
        <UndoTools {...history} className="ml-auto" />
      </div>
      <div className="tone-tint flex items-center justify-between px-4 max-md:order-1 max-md:py-2">
        {tab === 'Blocks' && (
          <>
            <EditButton
              disabled={!fits({ type: 'array' }, data.blocks)}
              className="button button-small min-h-8"
              onClick={() => setAddingAt(at < 0 ? items.length : at + 1)}
            >
              <ToolIcon name="add" />
              {at < 0 ? 'Add a block' : 'Add a block below'}
            </EditButton>
            <Switch
              label="Width of the preview"
              names={['Desktop', 'Phone']}
              chosen={device}
              onChoose={(name) => setDevice(name)}
            />
          </>
        )}
      </div>
      <div key={`${tab} ${at < 0 || selected}`} className="relative overflow-y-auto border-r border-line">
        {panel()}
      </div>
      <div className="tone-tint relative max-md:order-1 max-md:h-[70dvh]">
        {tab !== 'Blocks' && (
          <section
            aria-label="How the page is listed"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control
            tabIndex={0}
            className="h-full overflow-y-auto px-4 -outline-offset-2"
          >
            <Suspense>
              <Listing {...details} />
            </Suspense>
          </section>
        )}
        {/* The preview is hidden instead of unmounted, so that it keeps its scroll position. */}
        <div className={`absolute inset-x-4 inset-y-0 ${tab === 'Blocks' ? '' : 'invisible'}`}>
          <Preview width={widths[device]} onPick={show} />
        </div>
      </div>
      {addingAt !== undefined && (
        <Gallery
          title="Add a block"
          text={above ? `It goes below block ${addingAt}, “${labelOf(above.block)}”.` : undefined}
          entries={blocks.entries}
          onChoose={({ type, sample }) => add(addingAt, { type, ...sample })}
          onClose={() => setAddingAt(undefined)}
        />
      )}
    </div>
  );
}
