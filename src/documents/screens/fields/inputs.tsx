import { type ReactNode, useId, useState } from 'react';
import { type FieldProps, fieldId } from './field-props';
import { FaultNote, Help, Labelled } from './labelled';
import { useReadOnly } from './read-only';
import { asText } from './spec';

/** Sets a text field. An empty text removes the field from the document, unless the field is required. */
export const setText = ({ onChange, required }: FieldProps, text: string) =>
  onChange(text || (required ? '' : undefined));

/** Joins pasted lines in the control itself, because the caret would jump to the end if React changed the text. */
function joinLines(area: HTMLTextAreaElement): string {
  if (!area.value.includes('\n')) return area.value;
  const parts = [area.value.slice(0, area.selectionEnd), area.value.slice(area.selectionEnd)];
  const [before = '', after = ''] = parts.map((part) =>
    part.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)),
  );
  area.value = before + after;
  area.setSelectionRange(before.length, before.length);
  return area.value;
}

/** Single-line fields use a growing textarea too, so that a long line can be read in a narrow panel. */
export function TextField(field: FieldProps) {
  const { control, maxLength = Number.POSITIVE_INFINITY } = field.spec;
  const text = asText(field.value);
  const isLine = control !== 'paragraph';
  return (
    <Labelled {...field} aside={text.length > maxLength * 0.7 && `${text.length} of ${maxLength}`}>
      {(wiring) => (
        <textarea
          {...wiring}
          rows={isLine ? 1 : 3}
          className={`control field-sizing-content ${isLine ? 'resize-none' : 'min-h-20'}`}
          spellCheck={control !== 'code'}
          value={text}
          onKeyDown={(event) => isLine && event.key === 'Enter' && event.preventDefault()}
          onChange={({ target }) => setText(field, isLine ? joinLines(target) : target.value)}
        />
      )}
    </Labelled>
  );
}

/** Parses a number. Invalid input is returned as text, so that the schema reports it. */
function numberIn(typed: string) {
  const digits = typed.trim().replace(/^-?\d{1,3}(,\d{2,3})*,\d{3}\b/, (grouped) => grouped.replaceAll(',', ''));
  return /^-?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : digits || undefined;
}

export function NumberField(field: FieldProps) {
  // The raw input is kept, so that "2." and "2.50" are not reformatted during typing.
  const [typed, setTyped] = useState('');
  return (
    <Labelled {...field}>
      {(wiring) => (
        <input
          {...wiring}
          className="control max-w-40"
          inputMode="decimal"
          value={numberIn(typed) === field.value ? typed : asText(field.value)}
          onChange={({ target }) => {
            setTyped(target.value);
            field.onChange(numberIn(target.value));
          }}
        />
      )}
    </Labelled>
  );
}

export function DateField(field: FieldProps) {
  const text = asText(field.value);
  // A value with a time or a time zone needs a text input, because a date input cannot hold it.
  // It stays a text input from then on, so that it does not change under someone who is typing.
  const [type, setType] = useState('date');
  if (type === 'date' && !/^(\d{4}-\d\d-\d\d)?$/.test(text)) setType('text');
  return (
    <Labelled {...field}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            type={type}
            className="control max-w-64"
            value={text}
            onChange={({ target }) => setText(field, target.value)}
          />
          {type === 'text' && <p className="mt-1 text-xs text-muted">Indian time, unless another zone is written.</p>}
        </>
      )}
    </Labelled>
  );
}

export function FlagField({ spec, label, path, required, value, onChange, faults }: FieldProps) {
  const id = useId();
  const readOnly = useReadOnly();
  return (
    <div data-field={fieldId(path)}>
      <label className="flex items-start gap-2 text-sm font-medium">
        <input
          type="checkbox"
          className="mt-0.5 size-4.5 flex-none"
          aria-describedby={`${id}-fault ${id}-help`}
          checked={value === true}
          disabled={readOnly}
          onChange={({ target }) => onChange(target.checked || (required ? false : undefined))}
        />
        {label}
      </label>
      <FaultNote id={`${id}-fault`} label={label} faults={faults} />
      <Help id={`${id}-help`}>{spec.description}</Help>
    </div>
  );
}

interface SelectProps extends FieldProps {
  /** Pairs of value and label. */
  options: string[][];
  /** The label of the empty option. */
  none: string;
  aside?: ReactNode;
}

export function SelectField({ options, none, ...field }: SelectProps) {
  const chosen = asText(field.value);
  return (
    <Labelled {...field}>
      {({ readOnly, ...wiring }) => (
        <select {...wiring} disabled={readOnly} value={chosen} onChange={({ target }) => setText(field, target.value)}>
          {!(field.required && chosen) && <option value="">{field.required ? 'Choose…' : none}</option>}
          {chosen && !options.some(([value]) => value === chosen) && <option>{chosen}</option>}
          {options.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function ChoiceField(field: FieldProps) {
  const { enum: values = [], labels } = field.spec;
  return <SelectField {...field} none="Not set" options={values.map((value) => [value, labels?.[value] ?? value])} />;
}
