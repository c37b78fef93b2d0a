import { useId } from 'react';
import { Field, Select } from '../../desk/ui/field';
import type { ImporterInfo, Run } from './states';

interface OptionFieldProps {
  option: ImporterInfo['options'][number];
  values: Run['options'];
  onChange(values: Run['options']): void;
}

export function OptionField({ option, values, onChange }: OptionFieldProps) {
  const { key, label, help, isRequired, isText, choices } = option;
  const helpId = useId();
  const set = (value: string | boolean) => onChange({ ...values, [key]: value });
  const control = {
    label,
    required: isRequired,
    value: String(values[key] ?? ''),
    onChange: ({ target }: { target: { value: string } }) => set(target.value),
    'aria-describedby': helpId,
  };
  return (
    <div className="min-w-0">
      {choices && <Select {...control} options={choices} none={isRequired ? 'Choose…' : 'Not chosen'} />}
      {isText && <Field {...control} maxLength={500} />}
      {!choices && !isText && (
        <label className="flex min-h-6 items-center gap-2 text-sm font-semibold">
          <input
            type="checkbox"
            checked={Boolean(values[key])}
            onChange={({ target }) => set(target.checked)}
            aria-describedby={helpId}
            className="size-4"
          />
          {label}
        </label>
      )}
      <p id={helpId} className="mt-1 text-xs text-muted">
        {help}
      </p>
    </div>
  );
}
