import { recall, remember } from '../visit/memory';

const keyOf = (form: string) => `submission ${form}`;

// crypto.randomUUID is missing on plain HTTP.
const newUuid = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );

/** The same through retries, edits and reloads, until the lead is known to be stored. */
export function submissionIdOf(form: string): string {
  const id = recall(keyOf(form)) || newUuid();
  remember(keyOf(form), id);
  return id;
}

export const endSubmission = (form: string) => remember(keyOf(form), '');
