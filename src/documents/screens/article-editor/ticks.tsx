import type { ReactNode } from 'react';
import { useReadOnly } from '../fields/read-only';

export interface TicksProps {
  label: string;
  help?: ReactNode;
  options: [value: string, label: string][];
  /** The selected values, in the order in which they were ticked. */
  chosen: string[];
  max?: number;
  error?: string;
  className?: string;
  onChange(chosen: string[]): void;
}

/** A group of checkboxes. A selected value that is no longer an option is shown too, so that it can be unticked. */
export function Ticks({ label, help, options, chosen, max, error, className, onChange }: TicksProps) {
  const readOnly = useReadOnly();
  const gone = chosen.filter((value) => !options.some(([known]) => known === value)).map((value) => [value, value]);
  return (
    <fieldset className="min-w-0">
      <legend className="field-label">{label}</legend>
      <div className={className}>
        {[...gone, ...options].map(([value = '', text]) => {
          const checked = chosen.includes(value);
          return (
            <label key={value} className="flex min-h-7 items-start gap-2 py-0.5 text-sm has-disabled:text-muted">
              <input
                type="checkbox"
                className="mt-0.5 size-4.5 flex-none aria-disabled:opacity-50"
                checked={checked}
                aria-disabled={readOnly}
                disabled={!checked && chosen.length === max}
                onChange={() =>
                  readOnly || onChange(checked ? chosen.filter((other) => other !== value) : [...chosen, value])
                }
              />
              {text}
            </label>
          );
        })}
      </div>
      {error && <p className="field-error text-xs">{error}</p>}
      {help && <p className="mt-1 text-xs text-muted">{help}</p>}
    </fieldset>
  );
}
