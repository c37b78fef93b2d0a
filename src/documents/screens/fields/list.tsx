import { tellScreenReader } from '../../../desk/ui/announce';
import { Field, faultsBeside, faultsIn, isNested, type NestedProps } from './field';
import { fieldId } from './field-props';
import { useFocusField } from './focus';
import { Fold } from './fold';
import { FaultNote, Help } from './labelled';
import { useNames } from './linked';
import { asList, blankOf } from './spec';
import { AddButton, inSentence, Tool } from './tool';
import { useKeys } from './use-keys';

export const moved = <Item,>(items: Item[], from: number, to: number) =>
  items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);

export function ListField({ spec, label, path, required, value, onChange, faults, tools, bare }: NestedProps) {
  const items = asList(value);
  const { items: item = {}, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = spec;
  const noun = item.title ?? 'Entry';
  const focus = useFocusField();
  const keys = useKeys(items);
  const isFull = items.length >= maxItems;

  function insert(at: number, added: unknown) {
    onChange(items.toSpliced(at, 0, added));
    focus([...path, at]);
  }

  function move(from: number, to: number) {
    onChange(moved(items, from, to));
    tellScreenReader(`${noun} moved to place ${to + 1} of ${items.length}.`);
  }

  function remove(at: number) {
    onChange(items.length === 1 && !required ? undefined : items.toSpliced(at, 1));
    tellScreenReader(`${noun} ${at + 1} removed.`);
    focus([...path, '+']);
  }

  function toolsFor(at: number) {
    const name = `${inSentence(noun)} ${at + 1}`;
    const isNeeded = items.length <= minItems && (required || items.length > 1);
    return (
      <div className="flex flex-none">
        <Tool icon="up" label={`Move ${name} up`} disabled={at === 0} onClick={() => move(at, at - 1)} />
        <Tool
          icon="down"
          label={`Move ${name} down`}
          disabled={at === items.length - 1}
          onClick={() => move(at, at + 1)}
        />
        {isNested(item) && (
          <Tool icon="copy" label={`Copy ${name}`} disabled={isFull} onClick={() => insert(at + 1, items[at])} />
        )}
        <Tool icon="remove" label={`Remove ${name}`} disabled={isNeeded} onClick={() => remove(at)} />
      </div>
    );
  }

  return (
    <fieldset data-field={fieldId(path)} className="grid min-w-0 gap-1.5">
      <legend className="sr-only">{label}</legend>
      <div className="flex items-center justify-between" hidden={bare}>
        <span aria-hidden="true" className="field-label mb-0">
          {label}
        </span>
        {typeof path.at(-1) === 'number' && tools}
      </div>
      <Help>{spec.description}</Help>
      {items.map((entry, at) => {
        const field = {
          spec: item,
          label: `${noun} ${at + 1}`,
          path: [...path, at],
          required: true,
          value: entry,
          onChange: (changed: unknown) => onChange(items.toSpliced(at, 1, changed ?? '')),
          faults: faultsIn(faults, [...path, at]),
        };
        if (isNested(item)) return <Field key={keys[at]} {...field} tools={toolsFor(at)} />;
        return (
          <div key={keys[at]} className="grid grid-cols-[1fr_auto] gap-1 *:last:mt-1.5 [&_.field-head]:sr-only">
            <Field {...field} spec={{ ...item, description: at === items.length - 1 ? item.description : undefined }} />
            {toolsFor(at)}
          </div>
        );
      })}
      <FaultNote label={label} faults={faultsBeside(faults, path, [...items.keys()])} />
      <div data-field={fieldId([...path, '+'])}>
        {isFull ? (
          minItems < maxItems && <Help>There is room for {maxItems} at most.</Help>
        ) : (
          <AddButton onClick={() => insert(items.length, blankOf(item))}>Add {inSentence(noun)}</AddButton>
        )}
      </div>
    </fieldset>
  );
}

export const FoldedList = ({ tools: _, ...field }: NestedProps) => (
  <Fold {...field} label={`${field.label} (${asList(field.value).length})`}>
    <ListField {...field} bare />
  </Fold>
);

/** A row's cells, each under the name of its column. */
export function CellsField({ spec: { items: item = {}, forEach }, path, value, onChange, faults }: NestedProps) {
  const columns = useNames(forEach?.list).slice(forEach?.after);
  const cells = columns.map((_, at) => asList(value)[at] ?? blankOf(item));
  const unfilled = faultsBeside(faults, path, [...columns.keys()]).length > 0;
  return (
    <div data-field={fieldId(path)} className="grid gap-3.5">
      {columns.map((column, at) => (
        <Field
          // biome-ignore lint/suspicious/noArrayIndexKey: a column's name changes as it is typed
          key={at}
          required
          spec={item}
          label={column || `${item.title} ${at + 1}`}
          path={[...path, at]}
          value={cells[at]}
          onChange={(changed) => onChange(cells.toSpliced(at, 1, changed ?? ''))}
          faults={faultsIn(faults, [...path, at])}
        />
      ))}
      {unfilled && <FaultNote label="" faults={[{ message: 'Fill in one for each column' }]} />}
    </div>
  );
}
