import { type ComponentProps, useId } from 'react';

interface Labelled {
  label: string;
  /** For the label and the control together. */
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

type ChoiceProps = Labelled & ComponentProps<'select'> & { options: Record<string, string>; none?: string };

export function Select({ label, className, options, none, ...select }: ChoiceProps) {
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

/** The text of each of these fields of a form. */
export const textsOf = <Name extends string>(form: FormData, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, String(form.get(name) ?? '')])) as Record<Name, string>;
