import { type FormEvent, useEffect, useRef, useState } from 'react';
import { ApiError } from '../../desk/ui/api';
import { CloseButton } from '../../desk/ui/dialog';
import { Select } from '../../desk/ui/field';
import { ConnectionField } from './connection-field';
import { type Entry, entriesOf, isFolded, needsConsent, valuesOf } from './entries';
import { FieldMapping } from './field-mapping';
import { Fold } from './fold';
import { FormChoice } from './form-choice';
import { Steps } from './steps';
import type { Draft } from './use-draft';
import type { Change, useSubmit } from './use-submit';
import type { ConnectionView, MethodView } from './views';

interface Props {
  connection: ConnectionView;
  draft: Draft;
  edit(change: Draft): void;
  submit: ReturnType<typeof useSubmit>;
  returnTo: string;
  onSaved(): void;
}

const noForms = 'Choose at least one form.';

export function ConnectionForm({ connection, draft, edit, submit, returnTo, onSaved }: Props) {
  const { methods, forms, fieldMap, isFixed, redirectUri } = connection;
  const { busy, error } = submit;
  const form = useRef<HTMLFormElement>(null);
  /** The fields that have been edited since the server refused them. */
  const [corrected, setCorrected] = useState<string[]>([]);
  const method = methods.find(({ id }) => id === (draft.method ?? connection.method)) ?? (methods[0] as MethodView);
  const entries = entriesOf(connection, method, draft);
  const canConsent = method.consent && !method.fields.some((field) => field.fromConsent && field.isFixed);
  const isConsentNext = canConsent && needsConsent(entries);
  const isSetUp = method.id === connection.method;

  useEffect(() => {
    const invalid = error && form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [error]);

  function send(toConsent: boolean) {
    setCorrected([]);
    if (draft.forms?.length === 0) return submit.setError(new ApiError(noForms, 400));
    const change: Change = {
      id: connection.name,
      revision: draft.revision === undefined ? connection.revision : draft.revision,
      method: method.id,
      values: valuesOf(entries),
      forms: forms.isFixed ? [] : (draft.forms ?? forms.listed),
      fieldMap: fieldMap.isFixed ? {} : (draft.fieldMap ?? fieldMap.value),
    };
    if (toConsent) return submit.consent(change, returnTo);
    return submit.save(change, () => {
      form.current?.closest('dialog')?.close();
      onSaved();
    });
  }

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    void send(Boolean(isConsentNext));
  }

  function drawField(entry: Entry) {
    const { name } = entry.field;
    return (
      <ConnectionField
        key={`${method.id} ${name}`}
        {...entry}
        error={corrected.includes(name) ? undefined : error?.fields[name]}
        onChange={(value) => {
          edit({ values: { [method.id]: { [name]: value } } });
          if (!corrected.includes(name)) setCorrected([...corrected, name]);
        }}
      />
    );
  }

  const steps = <Steps steps={method.steps} redirectUri={redirectUri} />;
  const isShownInPlace = error?.message === noForms || method.fields.some(({ name }) => error?.fields[name]);

  return (
    <form ref={form} onSubmit={onSubmit} autoComplete="off" className="grid gap-4 *:min-w-0 **:scroll-mb-20">
      {methods.length > 1 && (
        <Select
          label="Connect with"
          value={method.id}
          options={Object.fromEntries(methods.map(({ id, label }) => [id, label]))}
          onChange={({ target }) => {
            edit({ method: target.value });
            submit.setError(undefined);
          }}
        />
      )}
      {!isSetUp && steps}
      {entries.filter((entry) => !isFolded(entry)).map(drawField)}
      <div>
        <FormChoice
          forms={forms}
          chosen={draft.forms ?? (forms.listed.length ? forms.listed : [forms.default])}
          error={error && draft.forms?.length === 0 ? noForms : undefined}
          onChange={(chosen) => edit({ forms: chosen })}
        />
        {fieldMap.hint && (
          <FieldMapping
            mapping={fieldMap}
            usualNames={method.usualNames}
            changed={draft.fieldMap ?? fieldMap.value}
            onChange={(changed) => edit({ fieldMap: changed })}
          />
        )}
        {isSetUp && !isFixed && method.steps.length > 0 && <Fold title="How to set it up">{steps}</Fold>}
        {entries.some(isFolded) && <Fold title="Advanced">{entries.filter(isFolded).map(drawField)}</Fold>}
      </div>
      <div className="sticky -bottom-5 -mt-[17px] -mb-5 flex flex-wrap gap-3 border-t border-line bg-panel pt-3 pb-5 max-sm:*:grow sm:-bottom-8 sm:-mb-8">
        <p role="alert" className="field-error basis-full empty:hidden">
          {!isShownInPlace && error?.message}
        </p>
        <CloseButton busy={busy} className="button button-outline">
          Close
        </CloseButton>
        {canConsent && !isConsentNext && (
          <button type="button" aria-disabled={busy} onClick={() => send(true)} className="button button-outline">
            {method.consent}
          </button>
        )}
        <button type="submit" aria-disabled={busy} className="button">
          {isConsentNext ? method.consent : busy ? 'Saving...' : 'Save and test'}
        </button>
      </div>
    </form>
  );
}
