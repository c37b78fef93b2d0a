import { isStandard } from '../forms/fields';
import type { Lead } from '../store/records';

/** A lead as exported to JSON. The full form is replaced by its revision id and the labels of non-standard fields. */
export function toExportJson<FullLead extends Lead>({ shown, ...lead }: FullLead) {
  const extraFields = shown?.fields.filter(({ name }) => !isStandard(name) && Object.hasOwn(lead.fields, name)) ?? [];
  const labels = Object.fromEntries(extraFields.map(({ name, label }) => [name, label]));
  return { ...lead, formRevision: shown?.revision, ...(extraFields.length > 0 && { labels }) };
}
