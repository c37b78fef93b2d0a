import { type ComponentProps, useId } from 'react';

interface Labelled {
  label: string;
  /** Applies to the wrapper around the label and the control. */
  className?: string;
}

export function Field({ label, className, ...input }: Labelled & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input id={id} className="control" {...input} />
    </div>
  );
}

type SelectProps = Labelled & ComponentProps<'select'> & { options: Record<string, string>; none?: string };

export function Select({ label, className, options, none, ...select }: SelectProps) {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <select id={id} className="control" {...select}>
        {none && <option value="">{none}</option>}
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Reads the named fields of a form as strings. A missing field gives an empty string. */
export const readFormFields = <Name extends string>(form: FormData, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, String(form.get(name) ?? '')])) as Record<Name, string>;
