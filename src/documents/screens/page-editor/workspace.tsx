import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { group } from '../../../content/fields';
import { pageFields } from '../../../content/kinds/pages';
import { blocks } from '../../../site/blocks';
import type { BodyProps } from '../body';
import { SchemaFields } from '../fields/schema-fields';
import { Tool, ToolIcon } from '../fields/tool';
import { useBlockActions } from './block-actions';
import { BlockPanel } from './block-panel';
import { Gallery } from './gallery';
import { Listing } from './listing';
import { Outline } from './outline';
import { labelOf, rootOf, usePuck, valuesOf } from './page-data';
import { Preview, widths } from './preview';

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

/** Puck hears undo and redo anywhere in the document, and would change the page behind a dialog. */
function keepKeysInDialog(event: KeyboardEvent) {
  const isStep = (event.ctrlKey || event.metaKey) && /^Key[YZ]$/.test(event.code);
  if (isStep && document.querySelector('dialog[open]')) event.stopPropagation();
}

function History() {
  useEffect(() => {
    addEventListener('keydown', keepKeysInDialog, true);
    return () => removeEventListener('keydown', keepKeysInDialog, true);
  }, []);
  const { back, forward, hasPast, hasFuture } = usePuck(({ history }) => history);
  return (
    <div className="ml-auto flex">
      <Tool icon="undo" label="Undo" disabled={!hasPast} onClick={back} />
      <Tool icon="redo" label="Redo" disabled={!hasFuture} onClick={forward} />
    </div>
  );
}

/** The panel of fields, and beside it what they make. */
export function Workspace({ faults, goTo }: Pick<BodyProps, 'faults' | 'goTo'>) {
  const dispatch = usePuck(({ dispatch }) => dispatch);
  const { root, content } = usePuck(({ appState }) => appState.data);
  const selected = usePuck(({ selectedItem }) => selectedItem?.props.id);
  const { select, add } = useBlockActions();
  const [tab, setTab] = useState<(typeof tabs)[number]>('Blocks');
  const [device, setDevice] = useState<keyof typeof widths>('Desktop');
  const [addingAt, setAddingAt] = useState<number>();
  const [cameFrom, setCameFrom] = useState<string>();
  /** A field to show: of the block with that id, or else of the page. */
  const [target, setTarget] = useState<{ id?: string; field: FieldPath }>();
  const at = content.findIndex(({ props }) => props.id === selected);
  const details = valuesOf(root.props);
  const above = addingAt && content[addingAt - 1];

  function show(field: FieldPath) {
    const [first, index, ...rest] = field;
    const isBlock = first === 'blocks';
    setTab(isBlock ? 'Blocks' : 'Address and search');
    setTarget(isBlock ? { id: content[Number(index)]?.props.id, field: rest } : { field });
    if (isBlock) select(typeof index === 'number' ? index : undefined);
  }
  const showFault = useEffectEvent(show);
  useEffect(() => void (goTo?.field?.length && showFault(goTo.field)), [goTo]);

  // Ctrl+I puts Puck in a mode in which nothing can be selected, and people press it for italics.
  const isEditing = usePuck(({ appState }) => appState.ui.previewMode === 'edit');
  useEffect(() => void (isEditing || dispatch({ type: 'setUi', ui: { previewMode: 'edit' } })), [isEditing, dispatch]);

  function panel() {
    if (tab !== 'Blocks') {
      return (
        <div className="p-4">
          <SchemaFields
            schema={detailsSchema}
            value={details}
            onChange={(changed) => dispatch({ type: 'replaceRoot', root: rootOf(changed) })}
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
    <div className="grid h-full min-w-200 grid-cols-[23rem_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)] font-sans xl:grid-cols-[25rem_minmax(0,1fr)]">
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
        <History />
      </div>
      <div className="tone-tint flex items-center justify-between px-4">
        {tab === 'Blocks' && (
          <>
            <button
              type="button"
              className="button button-small min-h-8"
              onClick={() => setAddingAt(at < 0 ? content.length : at + 1)}
            >
              <ToolIcon name="add" />
              {at < 0 ? 'Add a block' : 'Add a block below'}
            </button>
            <Switch
              label="Width of the preview"
              names={['Desktop', 'Phone']}
              chosen={device}
              onChoose={(name) => setDevice(name)}
            />
          </>
        )}
      </div>
      <div key={`${tab} ${selected}`} className="relative overflow-y-auto border-r border-line">
        {panel()}
      </div>
      <div className="tone-tint relative">
        {tab !== 'Blocks' && (
          <section
            aria-label="How the page is listed"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control
            tabIndex={0}
            className="h-full overflow-y-auto px-4 -outline-offset-2"
          >
            <Listing {...details} />
          </section>
        )}
        {/* Kept in place, so that it keeps its scroll position. */}
        <div className={`absolute inset-x-4 inset-y-0 ${tab === 'Blocks' ? '' : 'invisible'}`}>
          <Preview width={widths[device]} onPick={show} />
        </div>
      </div>
      {addingAt !== undefined && (
        <Gallery
          title="Add a block"
          text={above ? `It goes below block ${addingAt}, “${labelOf(valuesOf(above.props))}”.` : undefined}
          entries={blocks.entries}
          onChoose={({ type, sample }) => add(addingAt, { type, ...sample })}
          onClose={() => setAddingAt(undefined)}
        />
      )}
    </div>
  );
}
