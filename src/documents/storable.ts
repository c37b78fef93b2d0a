import { type Data, isData, listIn, unreadIn } from '../content/data';
import { redirectRows } from '../content/kinds/redirects';
import { limits } from '../content/limits';
import { withPlainIndent } from '../content/plain-lines';
import { kindOf } from '../content/read-content';
import { normaliseRichText } from '../content/rich-text/normalise';
import type { RichNode } from '../content/rich-text/schema';
import { sizeFault } from '../content/size';
import { httpError } from '../desk/procedure';

/** A file cannot hold a control character, a broken character, a line of spaces or a null, so a draft does not either. */
function cleaned(value: unknown): unknown {
  if (typeof value === 'string')
    return withPlainIndent(value)
      .replace(/\r\n?/g, '\n')
      .replace(/(?![\t\n])\p{Cc}/gu, ' ')
      .replace(/[\p{Cs}\uFFFD]/gu, '?')
      .replace(/^[ \t]+$/gm, '');
  if (Array.isArray(value)) return value.map(cleaned);
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (inner === null ? [] : [[key, cleaned(inner)]])),
  );
}

/** Data from an editor, in the form in which it is stored. It may have faults, but must be within the limits. */
export function storable(file: string, data: Data): Data {
  const unread = unreadIn(data);
  if (unread && (typeof unread.text !== 'string' || unread.text.length > limits.fileBytes))
    throw httpError(413, 'This text is too long to keep. Shorten it.');
  if (unread) return data;
  const { body, ...fields } = data;
  let fault: string | undefined;
  try {
    fault = sizeFault(file, data);
    if (!fault && kindOf(file) === 'articles')
      return { ...(cleaned(fields) as Data), body: normaliseRichText(listIn(data, 'body') as RichNode[]) };
  } catch {
    throw httpError(400, 'This text holds something that an article cannot.');
  }
  if (fault) throw httpError(413, `This document ${fault}.`);
  return kindOf(file) === 'redirects' ? { rows: redirectRows(cleaned(data) as Data) } : (cleaned(data) as Data);
}
