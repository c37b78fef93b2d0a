import { isStandard } from '../forms/fields';
import type { Lead } from '../store/records';
import { escapeUnit } from './wording';

/** One JSON array, a record to a line. */
export async function* asJson(records: AsyncIterable<object> | object[]): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const record of records) {
    // JSON leaves these raw, and a terminal would obey them.
    const line = JSON.stringify(record).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escapeUnit);
    yield `${separator}\n${line}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** A lead names its form's revision in place of holding it, and says what each extra field asked. */
export function exported<Whole extends Lead>({ shown, ...lead }: Whole) {
  const asked = shown?.fields.filter(({ name }) => !isStandard(name) && Object.hasOwn(lead.fields, name)) ?? [];
  const labels = Object.fromEntries(asked.map(({ name, label }) => [name, label]));
  return { ...lead, formRevision: shown?.revision, ...(asked.length > 0 && { labels }) };
}
