import { isStandard } from '../forms/fields';
import type { Lead } from '../store/records';

/** A lead names its form's revision in place of holding it, and says what each extra field asked. */
export function exported<Whole extends Lead>({ shown, ...lead }: Whole) {
  const asked = shown?.fields.filter(({ name }) => !isStandard(name) && Object.hasOwn(lead.fields, name)) ?? [];
  const labels = Object.fromEntries(asked.map(({ name, label }) => [name, label]));
  return { ...lead, formRevision: shown?.revision, ...(asked.length > 0 && { labels }) };
}
