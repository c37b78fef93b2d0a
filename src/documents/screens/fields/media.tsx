import { FileField, PictureField } from '../media/fields';
import { type FieldFault, type FieldProps, fieldId } from './field-props';
import { setText } from './inputs';
import { sentenceOf } from './labelled';
import { asText, asValues } from './spec';

const worded = (label: string, fault?: FieldFault) => fault && sentenceOf(label, fault.message);

export function LibraryFile(field: FieldProps) {
  const { spec, label, path, value, faults } = field;
  return (
    <div data-field={fieldId(path)}>
      <FileField
        label={label}
        help={spec.description}
        pictures={spec.control === 'picture-file'}
        value={asText(value)}
        error={worded(label, faults[0])}
        onChange={(address = '') => setText(field, address)}
      />
    </div>
  );
}

export function LibraryPicture({ spec, label, path, required, value, onChange, faults }: FieldProps) {
  const { src, alt } = asValues(value);
  const isOfAlt = ({ field }: FieldFault) => field?.[path.length] === 'alt';
  return (
    <div data-field={fieldId(path)}>
      <PictureField
        label={label}
        help={spec.description}
        value={{ src: asText(src), alt: asText(alt) }}
        error={worded(
          label,
          faults.find((fault) => !isOfAlt(fault)),
        )}
        altError={worded(label, faults.find(isOfAlt))}
        onChange={(picture) => onChange(picture ?? (required ? { src: '', alt: '' } : undefined))}
      />
    </div>
  );
}
