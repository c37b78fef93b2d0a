import { useId, useState } from 'react';
import { Field, faultsBeside, faultsIn, isNested, type NestedProps } from './field';
import { fieldId } from './field-props';
import { useFocusField } from './focus';
import { FaultNote, Help } from './labelled';
import { EditButton, useReadOnly } from './read-only';
import { asValues, blankOf, entrySpecOf, withField } from './spec';
import { inSentence, Tool } from './tool';

/** Edits a map whose keys the user chooses. A key cannot be renamed, because other documents refer to it. */
export function RecordField({ spec, label, path, value, onChange, faults }: NestedProps) {
  const values = asValues(value);
  const entry = entrySpecOf(spec);
  const noun = inSentence(entry.title ?? 'entry');
  const focus = useFocusField();
  const id = useId();
  const readOnly = useReadOnly();
  const [name, setName] = useState('');
  const [error, setError] = useState('');

  function add() {
    const key = name.trim();
    const { pattern = '', description } = spec.propertyNames ?? {};
    if (!key) return setError('Give it a name first.');
    if (key in values) return setError(`“${key}” is taken. Choose another name.`);
    if (!new RegExp(pattern, 'u').test(key)) return setError(`“${key}” cannot be a name. ${description ?? ''}`);
    onChange({ ...values, [key]: blankOf(entry) });
    setName('');
    setError('');
    focus([...path, key]);
  }

  return (
    <fieldset data-field={fieldId(path)} className="grid min-w-0 gap-1.5">
      <legend className={path.length ? 'field-label' : 'sr-only'}>{label}</legend>
      <Help>{spec.description}</Help>
      {Object.entries(values).map(([key, inner]) => {
        const field = {
          spec: entry,
          label: key,
          path: [...path, key],
          required: true,
          value: inner,
          onChange: (changed: unknown) => onChange({ ...values, [key]: changed ?? '' }),
          faults: faultsIn(faults, [...path, key]),
        };
        function remove() {
          onChange(withField(values, key, undefined));
          focus([...path, '+']);
        }
        const tool = <Tool icon="remove" label={`Remove ${key}`} onClick={remove} />;
        if (isNested(entry)) return <Field key={key} {...field} tools={tool} />;
        return (
          <div key={key} className="grid grid-cols-[1fr_auto] gap-1 *:last:mt-7.5">
            <Field {...field} />
            {tool}
          </div>
        );
      })}
      <FaultNote label={label} faults={faultsBeside(faults, path, Object.keys(values))} />
      <div data-field={fieldId([...path, '+'])} className="mt-2">
        <label htmlFor={id} className="field-label">
          {spec.propertyNames?.title ?? `Name for a new ${noun}`}
        </label>
        <div className="flex max-w-md gap-2">
          <input
            id={id}
            className="control min-w-0"
            aria-describedby={`${id}-help`}
            value={name}
            readOnly={readOnly}
            onChange={({ target }) => setName(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || readOnly) return;
              event.preventDefault();
              add();
            }}
          />
          <EditButton className="button button-outline button-small" onClick={add}>
            Add {noun}
          </EditButton>
        </div>
        <p role="alert" className="field-error text-xs empty:hidden">
          {error}
        </p>
        <Help id={`${id}-help`}>{spec.propertyNames?.description}</Help>
      </div>
    </fieldset>
  );
}
