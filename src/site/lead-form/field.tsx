import { type ComponentProps, useId } from 'react';
import type { FormWords } from '../../content/kinds/words';
import { emailPattern } from '../../forms/email';
import { resumeExtensions } from '../../forms/fields';
import { choiceSeparator, type ResolvedField } from '../../forms/form';
import { fill } from '../../lib/placeholders';

interface FieldProps {
  field: ResolvedField;
  words: FormWords;
  /** The value to start with, such as one that was posted without JavaScript. */
  initialValue?: string;
  length?: number;
  error?: string;
  className?: string;
}

/** The character count appears once this fraction of the limit is used. */
const nearLimit = 0.8;

const FieldError = ({ id, error }: { id: string; error?: string }) =>
  error && (
    <p id={id} className="field-error">
      {error}
    </p>
  );

export function TickBox({ error, className, children, ...input }: ComponentProps<'input'> & { error?: string }) {
  const id = useId();
  return (
    <div className={className}>
      <label className="flex gap-3 text-sm text-muted">
        <input
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={error && id}
          className="size-6 flex-none"
          {...input}
        />
        <span>{children}</span>
      </label>
      <div className="pl-9">
        <FieldError id={id} error={error} />
      </div>
    </div>
  );
}

/** A label, a control and its messages. No control sets `maxlength`, because that cuts pasted text silently. */
export function Field({ field, words, initialValue, length = 0, error, className }: FieldProps) {
  const id = useId();
  const { name, control, required, maxLength: max, autoComplete } = field;
  const options = field.options.filter(({ hidden, value }) => !hidden || value === initialValue);
  const label = (
    <>
      {field.label}
      {!required && <span className="font-normal text-muted">{` ${words.optional}`}</span>}
    </>
  );
  const count = max && length >= max * nearLimit && !error && fill(words.count, { length, max });
  const hint = control === 'file' ? words.resumeHint : count;
  const state = {
    'aria-invalid': error ? true : undefined,
    'aria-describedby': [error && `${id}error`, hint && `${id}hint`].filter(Boolean).join(' ') || undefined,
  };

  if (control === 'checkbox') {
    return (
      <TickBox
        name={name}
        required={required}
        defaultChecked={Boolean(initialValue)}
        error={error}
        className={className}
      >
        {label}
      </TickBox>
    );
  }
  if (control === 'checkboxes') {
    const chosen = initialValue?.split(choiceSeparator);
    return (
      <fieldset className={className}>
        <legend className="field-label">{label}</legend>
        <div className="mt-1 grid gap-2.5 @sm:grid-cols-2">
          {options.map(({ value, label }) => (
            <TickBox key={value} name={name} value={value} defaultChecked={chosen?.includes(value)} {...state}>
              {label}
            </TickBox>
          ))}
        </div>
        <FieldError id={`${id}error`} error={error} />
      </fieldset>
    );
  }

  const shared = { id, name, required, defaultValue: initialValue, autoComplete, className: 'control', ...state };
  return (
    <div className={className}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      {control === 'textarea' ? (
        <textarea {...shared} rows={3} />
      ) : control === 'select' ? (
        <select {...shared}>
          {[{ value: '', label: field.none ?? words.choose }, ...options].map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type={control}
          accept={control === 'file' ? resumeExtensions.join(',') : undefined}
          pattern={control === 'email' ? emailPattern : undefined}
        />
      )}
      {hint && (
        <p id={`${id}hint`} className="mt-1 text-sm text-muted">
          {hint}
        </p>
      )}
      <FieldError id={`${id}error`} error={error} />
    </div>
  );
}
