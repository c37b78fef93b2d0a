import type { Form } from '../forms/form';
import { perObject } from '../lib/memo';
import { hashOf } from './file-cache';

/**
 * Sets each form's revision to a hash of its content, so that every instance and release computes the same revision.
 */
export const withRevisions = perObject(
  (forms: Record<string, Form>): Record<string, Form> =>
    Object.fromEntries(
      Object.entries(forms).map(([id, form]) => [id, { ...form, revision: hashOf(JSON.stringify(form)).slice(0, 16) }]),
    ),
);
