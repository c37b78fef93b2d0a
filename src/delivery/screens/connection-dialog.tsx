import { type FormEvent, useEffect, useRef, useState } from 'react';
import { useAction } from '../../desk/ui/action';
import { ApiError, api } from '../../desk/ui/api';
import { CloseButton, Dialog } from '../../desk/ui/dialog';
import { Select } from '../../desk/ui/field';
import { ConnectionField } from './connection-field';
import { type Entry, entriesOf, isFolded, valuesOf } from './entries';
import { FieldMapping } from './field-mapping';
import { Fold } from './fold';
import { FormChoice } from './form-choice';
import { forgetDraft, useDraft } from './use-draft';
import type { ConnectionView, MethodView } from './views';

interface Props {
  connection: ConnectionView;
  returnTo: string;
  onSaved(name: string): void;
  onClose(): void;
}

const noForms = 'Choose at least one form.';

export function ConnectionDialog({ connection, onSaved, onClose }: Props) {
  const { name, label, methods, forms, fieldMap } = connection;
  const { draft, edit, discard } = useDraft(connection);
  const [error, setError] = useState<ApiError>();
  const { busy, change } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const method = methods.find(({ id }) => id === (draft.method ?? connection.method)) ?? (methods[0] as MethodView);
  const entries = entriesOf(connection, method, draft);

  useEffect(() => {
    const invalid = error && form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [error]);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (draft.forms?.length === 0) return setError(new ApiError(noForms, 400));
    change(async () => {
      try {
        await api.connections.save.call({
          id: name,
          revision: draft.revision === undefined ? connection.revision : draft.revision,
          method: method.id,
          values: valuesOf(entries),
          forms: forms.isFixed ? [] : (draft.forms ?? forms.listed),
          fieldMap: fieldMap.isFixed ? {} : (draft.fieldMap ?? fieldMap.value),
        });
        forgetDraft(name);
        form.current?.closest('dialog')?.close();
        onSaved(name);
      } catch (thrown) {
        if ((thrown as ApiError).status === 409) edit({ revision: undefined });
        setError(thrown as ApiError);
      }
    });
  }

  const drawField = (entry: Entry) => (
    <ConnectionField
      key={`${method.id} ${entry.field.name}`}
      {...entry}
      error={error?.fields[entry.field.name]}
      onChange={(value) => edit({ values: { [entry.field.name]: value } })}
    />
  );

  return (
    <Dialog
      title={`${connection.isConnected ? 'Change' : 'Connect'} ${label}`}
      text={connection.summary}
      {...{ busy, onClose }}
    >
      <form ref={form} onSubmit={submit} autoComplete="off" className="grid gap-4 *:min-w-0">
        {methods.length > 1 && (
          <Select
            label="Connect with"
            value={method.id}
            options={Object.fromEntries(methods.map((each) => [each.id, each.label]))}
            onChange={({ target }) => edit({ method: target.value })}
          />
        )}
        <ol>
          {method.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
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
          {entries.some(isFolded) && <Fold title="Advanced">{entries.filter(isFolded).map(drawField)}</Fold>}
        </div>
        <p role="alert" className="field-error empty:hidden">
          {error?.message}
        </p>
        <div className="flex flex-wrap gap-3 max-sm:*:grow">
          <CloseButton busy={busy} className="button button-outline">
            Close
          </CloseButton>
          <button type="submit" aria-disabled={busy} className="button">
            {busy ? 'Saving...' : 'Save and test'}
          </button>
          {draft.values && (
            <button type="button" onClick={discard} className="link text-sm">
              Discard changes
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
