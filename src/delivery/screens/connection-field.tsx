import { type ChangeEvent, useEffect, useId, useRef } from 'react';
import { rowButton } from '../../desk/ui/action';
import { CopyButton } from '../../desk/ui/copy-button';
import { askAgain } from '../connections/address';
import type { Entry } from './entries';

/**
 * Browsers offer to remember any input of the type `password`, whatever its `autocomplete` says. So a secret is a text
 * input with its letters masked, and these attributes keep password managers and spelling services away.
 */
const notRemembered = {
  autoComplete: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  'data-1p-ignore': true,
  'data-bwignore': true,
  'data-lpignore': true,
};

const randomSecret = (prefix: string) =>
  prefix + btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));

interface Props extends Entry {
  error?: string;
  onChange(value: Entry['value']): void;
}

export function ConnectionField({ field, value, isAskedAgain, error, onChange }: Props) {
  const { label, secret, address, generated, choices, isFixed, hasValue, optional } = field;
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const fresh = () => (generated ? randomSecret(generated.prefix) : '');
  // biome-ignore lint/correctness/useExhaustiveDependencies: only as the field appears, so that it can be emptied
  useEffect(() => {
    if (generated && !isFixed && !hasValue && !value) onChange(fresh());
  }, []);

  /** These buttons replace themselves, so the focus is handed on. */
  const button = (words: string, next: () => Entry['value']) => (
    <button
      type="button"
      className={rowButton}
      onClick={() => {
        onChange(next());
        requestAnimationFrame(() => row.current?.querySelector('input')?.focus());
      }}
    >
      {words}
      <span className="sr-only"> {label}</span>
    </button>
  );

  const note = isFixed
    ? 'Set on the server, and can be changed only there.'
    : isAskedAgain && value === ''
      ? askAgain[field.isLost ? 'lost' : 'moved']
      : generated && value
        ? 'Copy it now. It is never shown again once it is saved.'
        : field.hint;
  const control = { id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) };
  const shown = (text: string) => <input {...control} readOnly value={text} className="control" />;
  // Pasted code can be indented with tabs, which the server would refuse.
  const type = ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value.replaceAll('\t', ' '));
  const choice = choices?.find((each) => each.value === field.value)?.label;

  function input() {
    if (isFixed) return shown(choice ?? field.value ?? field.host ?? 'Hidden');
    if (value === undefined) return shown(field.host ? `Saved, at ${field.host}` : 'Saved');
    if (value === null) return shown('Will be removed');
    if (choices) {
      return (
        <select {...control} value={value} onChange={type} className="control">
          {(optional || !value) && <option value="">{optional ? 'None' : 'Choose'}</option>}
          {choices.map((each) => (
            <option key={each.value} value={each.value}>
              {each.label}
            </option>
          ))}
        </select>
      );
    }
    // The mask would hide the placeholder too.
    const isMasked = secret && !address && !generated && value;
    const className = `control ${isMasked ? '[-webkit-text-security:disc]' : ''}`;
    return (
      <input
        {...control}
        {...notRemembered}
        {...{ value, className }}
        placeholder={secret && hasValue && !isAskedAgain ? 'Leave empty to keep the saved one' : field.placeholder}
        onChange={type}
      />
    );
  }

  return (
    <div>
      <label htmlFor={id} className="field-label">
        {label} {optional && !isFixed && <span className="font-normal text-muted">(optional)</span>}
      </label>
      <div ref={row} className="flex flex-wrap gap-2 *:first:min-w-0 *:first:grow *:first:basis-44">
        {input()}
        {secret && !isFixed && (
          <>
            {value === undefined && button('Replace', fresh)}
            {generated && value === '' && button('Make one', fresh)}
            {generated && value && (
              <CopyButton text={value}>
                Copy<span className="sr-only"> {label}</span>
              </CopyButton>
            )}
            {hasValue && optional && value !== null && !value && button('Remove', () => null)}
            {hasValue && value !== undefined && (!isAskedAgain || value === null) && button('Undo', () => undefined)}
          </>
        )}
      </div>
      <p id={`${id}-note`} className={error ? 'field-error' : 'text-xs text-muted not-empty:mt-1'}>
        {error ?? note}
      </p>
    </div>
  );
}
