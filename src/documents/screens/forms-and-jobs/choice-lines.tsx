import { useState } from 'react';
import type { FieldProps } from '../fields/field-props';
import { Labelled } from '../fields/labelled';
import { fits, Misfit } from '../fields/misfit';
import { asList, asText, asValues, isValues } from '../fields/spec';

const linesIn = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

/**
 * Edits a list of choices as lines of text, so that a whole list can be pasted. A reworded line keeps its stored value.
 */
export function ChoiceLines(field: FieldProps) {
  const options = asList(field.value).map(asValues);
  const labels = options.map(({ label }) => asText(label));
  // The raw input is kept, so that blank lines and trailing spaces are not removed during typing.
  const [rawText, setRawText] = useState('');

  function change(text: string) {
    setRawText(text);
    const lines = linesIn(text);
    const existingOption = (label: string, at: number) =>
      options[labels.indexOf(label)] ??
      (lines.length === labels.length && !lines.includes(labels[at] ?? '') ? options[at] : {});
    field.onChange(lines.length ? lines.map((label, at) => ({ ...existingOption(label, at), label })) : undefined);
  }

  const isReadable = (option: unknown) => isValues(option) && fits({ type: 'string' }, option.label);
  if (!fits(field.spec, field.value) || !asList(field.value).every(isReadable)) return <Misfit {...field} />;
  return (
    <Labelled {...field}>
      {(wiring) => (
        <textarea
          {...wiring}
          rows={3}
          className="control field-sizing-content min-h-20"
          value={linesIn(rawText).join('\n') === labels.join('\n') ? rawText : labels.join('\n')}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </Labelled>
  );
}
