import { useState } from 'react';
import { type Option, valueOfOption } from '../../../forms/form';
import type { FieldProps } from '../fields/field-props';
import { Labelled } from '../fields/labelled';
import { fits, Misfit } from '../fields/misfit';
import { EditButton } from '../fields/read-only';
import { asList, asText, asValues, isValues } from '../fields/spec';
import { choicesFor, replacedBy, sentAs } from './choices';

const linesIn = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

/** Edits a list of choices as lines of text, so that a whole list can be pasted. It says what each one sends. */
export function ChoiceLines({ wasPublished, ...field }: FieldProps & { wasPublished: boolean }) {
  const options = asList(field.value)
    .map(asValues)
    .map(({ label, value }): Option => ({ label: asText(label), ...(value != null && { value: asText(value) }) }));
  const labels = options.map(({ label }) => label);
  // The raw input is kept, so that blank lines and trailing spaces are not removed during typing.
  const [rawText, setRawText] = useState('');
  // Lines are compared with those before the typing began, because letter by letter any word can become any other.
  const [before, setBefore] = useState(options);

  function change(text: string) {
    setRawText(text);
    const lines = linesIn(text);
    field.onChange(lines.length ? choicesFor(lines, before, wasPublished) : undefined);
  }

  const isReadable = (option: unknown) => isValues(option) && fits({ type: 'string' }, option.label);
  if (!fits(field.spec, field.value) || !asList(field.value).every(isReadable)) return <Misfit {...field} />;
  return (
    <div>
      <Labelled {...field}>
        {(wiring) => (
          <textarea
            {...wiring}
            rows={3}
            className="control field-sizing-content min-h-20"
            value={linesIn(rawText).join('\n') === labels.join('\n') ? rawText : labels.join('\n')}
            onFocus={() => setBefore(options)}
            onChange={({ target }) => change(target.value)}
          />
        )}
      </Labelled>
      {options.map((option, at) => {
        const [{ label }, value] = [option, valueOfOption(option)];
        const replaced = wasPublished && replacedBy(at, options, before);
        const other = replaced ? valueOfOption(replaced) : label;
        return (
          other !== value && (
            // biome-ignore lint/suspicious/noArrayIndexKey: two lines may be alike while they are typed
            <p key={at} className="mt-1 text-xs text-muted">
              “{label}” reaches exports and the CRM as <b className="text-fg">{value}</b>.{' '}
              <EditButton className="link py-1" onClick={() => field.onChange(options.with(at, sentAs(label, other)))}>
                {replaced ? `Go on sending “${other}”` : `Send “${other}” instead`}
              </EditButton>
            </p>
          )
        );
      })}
    </div>
  );
}
