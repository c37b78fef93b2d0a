interface ChoicesProps<Value extends string> {
  legend: string;
  name: string;
  options: { value: Value; label: string; text?: string }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** Layout classes for the list of options. */
  className?: string;
}

/** Radio buttons as cards. */
export function Choices<Value extends string>({
  legend,
  name,
  options,
  value,
  onChange,
  className = '',
}: ChoicesProps<Value>) {
  return (
    <fieldset>
      <legend className="field-label">{legend}</legend>
      <div className={`grid gap-2 ${className}`}>
        {options.map((option) => (
          <label
            key={option.value}
            className="flex cursor-pointer gap-2.5 rounded-control border border-line bg-panel px-3.5 py-2.5 text-sm hover:border-accent has-checked:border-accent has-checked:bg-accent/5"
          >
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="mt-0.5 size-4.5 flex-none"
            />
            <span>
              <b className="block">{option.label}</b>{' '}
              {option.text && <span className="mt-0.5 block text-xs text-muted">{option.text}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
