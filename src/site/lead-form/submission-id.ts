import type { FieldValues } from '../../forms/fields';
import type { Form } from '../../forms/form';
import { readStored, writeStored } from '../visit/storage';
import { correctedId } from './counted-leads';
import type { FormSetup } from './form-view';

const keyOf = ({ id }: Form) => `submission ${id}`;

// crypto.randomUUID is missing on plain HTTP.
const newUuid = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );

/**
 * Returns an id that stays the same across retries, edits and reloads until the lead is stored. A later correction
 * reuses the id, so that the server can link the two submissions.
 */
export function submissionIdOf(setup: FormSetup, values: FieldValues): string {
  const id = readStored(keyOf(setup.form)) || correctedId(setup, values) || newUuid();
  writeStored(keyOf(setup.form), id);
  return id;
}

/** Makes the next submission a lead of its own, where it would otherwise count as a correction of the last. */
export const startSubmission = (form: Form) => writeStored(keyOf(form), newUuid());

export const endSubmission = (form: Form) => writeStored(keyOf(form), '');
