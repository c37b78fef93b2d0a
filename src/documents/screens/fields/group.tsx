import { use, useId } from 'react';
import { Field, faultsBeside, faultsIn, isNested, type NestedProps } from './field';
import { FieldHostContext, type FieldProps, fieldId } from './field-props';
import { useFocusField } from './focus';
import { Fold } from './fold';
import { FaultNote, Help } from './labelled';
import { HoldersContext, syncLinkedFields } from './linked';
import { useReadOnly } from './read-only';
import { asValues, blankOf, type Spec, summaryOf, type Values, withField } from './spec';
import { AddButton, inSentence, Tool } from './tool';
import { AddMember } from './union';

/** Renders a group's controls without a wrapper. */
export function GroupFields({ spec, label, path, value, onChange, faults }: FieldProps) {
  const values = asValues(value);
  const { properties = {}, required = [] } = spec;
  const focus = useFocusField();
  const { chooser } = use(FieldHostContext);
  const holders = use(HoldersContext);
  const ways = Object.values(spec.either ?? {});
  const way = ways.find(([first = '']) => first in values) ?? ways[0] ?? [];
  const isOtherWay = (key: string) => ways.flat().includes(key) && !way.includes(key) && !(key in values);
  const keys = Object.keys(properties).filter((key) => properties[key]?.const === undefined && !isOtherWay(key));
  const strays =
    spec.additionalProperties === false ? Object.keys(values).filter((key) => !Object.hasOwn(properties, key)) : [];
  const own = faultsBeside(faults, path, keys);
  const set = (key: string, inner: unknown) =>
    onChange(syncLinkedFields(spec, withField(values, key, inner), key, values[key]));

  function draw(key: string) {
    const inner = properties[key] as Spec;
    const needed = required.includes(key) || key === way[0];
    const field: FieldProps = {
      spec: inner,
      label: inner.title ?? key,
      path: [...path, key],
      required: needed,
      value: values[key],
      onChange: (changed) => set(key, changed),
      faults: faultsIn(faults, [...path, key]),
    };
    if (needed || !isNested(inner)) return <Field key={key} {...field} />;

    function change(changed: unknown) {
      set(key, changed);
      focus(inner.items ? [...field.path, 0] : field.path);
    }
    if (field.value !== undefined) {
      const remove = (
        <Tool icon="remove" label={`Remove ${inSentence(field.label)}`} onClick={() => change(undefined)} />
      );
      return <Field key={key} {...field} tools={remove} />;
    }
    const blank = () => (inner.items ? blankOf({ ...inner, minItems: inner.minItems || 1 }) : blankOf(inner));
    return (
      <div key={key} data-field={fieldId(field.path)}>
        {inner.oneOf && chooser ? (
          <AddMember {...field} onChange={change} />
        ) : (
          <AddButton onClick={() => change(blank())}>
            <span className="sr-only">Add </span>
            {field.label}
          </AddButton>
        )}
        <FaultNote label={field.label} faults={field.faults} />
      </div>
    );
  }

  return (
    <HoldersContext value={[values, ...holders]}>
      {keys.flatMap((key) => [
        key === way[0] && <Ways key="ways" spec={spec} way={way} values={values} onChange={onChange} />,
        draw(key),
      ])}
      {strays.map((key) => (
        <p key={key} className="notice flex items-center justify-between gap-2">
          “{key}” is not a field here.
          <Tool icon="remove" label={`Remove “${key}”`} onClick={() => set(key, undefined)} />
        </p>
      ))}
      {/* The group's own fault shows only once its fields have none. */}
      {!strays.length && own.length === faults.length && <FaultNote label={label} faults={own} />}
    </HoldersContext>
  );
}

interface WaysProps {
  spec: Spec;
  way: string[];
  values: Values;
  onChange(values: Values): void;
}

function Ways({ spec: { either = {} }, way, values, onChange }: WaysProps) {
  const name = useId();
  const readOnly = useReadOnly();
  function take([first = '']: string[]) {
    const kept = Object.entries(values).filter(([key]) => !way.includes(key));
    onChange({ ...Object.fromEntries(kept), [first]: '' });
  }
  return (
    <div role="radiogroup" aria-label="What it does" className="flex flex-wrap gap-x-4 gap-y-1">
      {Object.entries(either).map(([label, keys]) => (
        <label key={label} className="flex min-h-6 items-center gap-1.5 text-sm font-medium">
          <input
            type="radio"
            name={name}
            className="size-4"
            disabled={readOnly}
            checked={keys === way}
            onChange={() => take(keys)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export function GroupField({ tools, ...field }: NestedProps) {
  const { spec, value, label } = field;
  // A list entry or a small group shows its first words as a summary. A large group shows only its label.
  const isEntry = label !== spec.title || Object.keys(spec.properties ?? {}).length < 4;
  return (
    <Fold {...field} summary={isEntry ? summaryOf(spec, value) : undefined} tools={tools}>
      <Help>{spec.description}</Help>
      <GroupFields {...field} />
    </Fold>
  );
}
