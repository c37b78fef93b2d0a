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
