import { unicodeEscape } from './wording';

/** Writes a JSON array with one record on each line. */
export async function* asJson(records: AsyncIterable<object> | object[]): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const record of records) {
    // JSON.stringify leaves some control characters unescaped, and a terminal would act on them.
    const line = JSON.stringify(record).replace(/[\p{Cc}\p{Bidi_Control}]/gu, unicodeEscape);
    yield `${separator}\n${line}`;
    separator = ',';
  }
  yield '\n]\n';
}
