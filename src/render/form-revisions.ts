import type { Form } from '../forms/form';
import { hashOf } from './file-cache';

/** Names each form's revision by all that it holds, so that every instance and every release agree on it. */
export const withRevisions = (forms: Record<string, Form>): Record<string, Form> =>
  Object.fromEntries(
    Object.entries(forms).map(([id, form]) => [id, { ...form, revision: hashOf(JSON.stringify(form)).slice(0, 16) }]),
  );
