import { readColour } from '../../../content/colour';
import { standardColour } from '../../../content/palette';
import type { FieldProps } from './field-props';
import { setText } from './inputs';
import { Labelled } from './labelled';
import { asText } from './spec';

/** A colour field with a text input and the browser's colour picker. */
export default function ColourField(field: FieldProps) {
  const text = asText(field.value);
  return (
    <Labelled {...field}>
      {(wiring) => (
        <div className="flex gap-2">
          <input
            {...wiring}
            spellCheck={false}
            placeholder={standardColour}
            value={text}
            onChange={({ target }) => setText(field, target.value)}
          />
          <input
            type="color"
            disabled={wiring.readOnly}
            aria-label="Pick by eye"
            value={readColour(text) ?? standardColour}
            onChange={({ target }) => setText(field, target.value)}
            className="control h-auto w-16 flex-none cursor-pointer p-1"
          />
        </div>
      )}
    </Labelled>
  );
}
