import { isTextList, isTree, isWellFormed } from '../../../content/rich-text/running-text';
import { type FieldProps, fieldId } from './field-props';
import { EditButton } from './read-only';
import { blankOf, isValues, type Spec } from './spec';

/** Whether a field's control can show this value. The Source view can put a list where a text belongs, and the like. */
export function fits({ type, oneOf, formatting }: Spec, value: unknown): boolean {
  if (value == null || value === '') return true;
  if (formatting && typeof value === 'object') return isTextList(value) || (isTree(value) && isWellFormed(value));
  if (type === 'array') return Array.isArray(value);
  if (type === 'object' || oneOf) return isValues(value);
  return !type || typeof value !== 'object';
}

/** Stands in for a control that cannot show its value, and would otherwise look empty and overwrite it. */
export function Misfit({ spec, label, path, required, value, onChange }: Omit<FieldProps, 'faults'>) {
  return (
    <div data-field={fieldId(path)} className="notice min-w-0">
      <b>{label}</b> holds something that does not fit here. Fix it under Source, or clear it.
      <code className="my-1 line-clamp-3 wrap-anywhere">{JSON.stringify(value)}</code>
      <EditButton className="link" onClick={() => onChange(required ? blankOf(spec) : undefined)}>
        Clear it
      </EditButton>
    </div>
  );
}
