import { parse as parseToml } from 'smol-toml';
import { parseDocument } from 'yaml';
import { Refusal } from '../../content/articles/syntax';
import { limits } from '../../content/limits';
import { decodeUtf8, notUtf8 } from '../../lib/utf8';
import type { Files } from '../importer';

/** Front matter or a site's settings. */
export type Fields = Record<string, unknown>;

const mostFieldCharacters = 100_000;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const fieldsOf = (value: unknown) => (isFields(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

export function textOf(value: unknown): string {
  // A TOML date gives back what was written, with or without a time and an offset.
  if (value instanceof Date) return value.toISOString();
  const text = value == null || typeof value === 'object' ? '' : String(value).trim();
  return /^(null|~)$/.test(text) ? '' : text;
}

export const isNo = (value: unknown) => /^(false|no|off|n|0)$/i.test(textOf(value));
export const isYes = (value: unknown) => textOf(value) !== '' && !isNo(value);

/** Hugo ignores a name's case, and themes differ in writing `featured_image` or `featuredImage`. */
export const plainName = (name: string) => name.toLowerCase().replace(/[_-]/g, '');

/** The value at a path of names, however they are spelt. */
export const at = (value: unknown, ...names: string[]): unknown =>
  names.reduce(
    (inside, name) => Object.entries(fieldsOf(inside)).findLast(([key]) => plainName(key) === plainName(name))?.[1],
    value,
  );

function parseYaml(text: string): unknown {
  // Every value stays text, so that the title 1.10 and the tag 007 are kept as they were typed.
  const read = (source: string) => parseDocument(source, { schema: 'failsafe', merge: true, uniqueKeys: false });
  const strict = read(text);
  if (!strict.errors[0]) return strict.toJS();
  // The three programs accept a list or a quotation that runs on without being indented.
  const indented = read(text.replace(/^(?![\w-]+ *:(?:\s|$)|[ #]|- )\t*/gm, '  '));
  if (indented.errors[0]) throw strict.errors[0];
  return indented.toJS();
}

/** `format` is a file's extension. */
export function parseFields(text: string, format: string): Fields {
  if (text.length > mostFieldCharacters) throw new Refusal('its fields are too long to be read');
  try {
    const fields = format === 'toml' ? parseToml(text) : format === 'json' ? JSON.parse(text) : parseYaml(text);
    if (fields && !isFields(fields)) throw new Error('each needs a name, a colon and a space');
    return fieldsOf(fields);
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    throw new Refusal(`its fields cannot be read (${message.split('\n')[0]?.replace(/:$/, '')})`, line);
  }
}

const fenced = /^(\s*)(---|\+\+\+)[ \t]*(yaml|toml|json)?[ \t]*(?=\n)/;

/** Splits a file into its fields, if it has any, and its text. `above` counts the lines before the text. */
export function splitFile(file: string): { fields?: Fields; body: string; above: number } {
  const split = (fields: Fields, end: number) => ({
    fields,
    body: file.slice(end),
    above: file.slice(0, end).split('\n').length - 1,
  });
  const [opening, blank, fence, format] = fenced.exec(file) ?? [];
  if (opening) {
    const closing = (fence === '---' ? /^(?:-{3,}|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(
      file.slice(opening.length),
    );
    // Read as text, the fields would be shown, and `draft: true` would be missed.
    if (!closing) throw new Refusal(`its fields have no closing line of ${fence}`);
    const end = opening.length + closing.index;
    const fields = parseFields(blank + file.slice(opening.length, end), format ?? (fence === '---' ? 'yaml' : 'toml'));
    return split(fields, end + closing[0].length);
  }
  if (!/^\s*\{\s*"/.test(file)) return { body: file, above: 0 };
  let depth = 0;
  for (const { 0: mark, index } of file.slice(0, mostFieldCharacters).matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]/g)) {
    if (mark === '{') depth++;
    if (mark === '}' && !--depth) return split(parseFields(file.slice(0, index + 1), 'json'), index + 1);
  }
  throw new Refusal('its fields have no closing }');
}

export async function readText(files: Files, path: string): Promise<string> {
  const tooLong = new Refusal(`it has more than ${limits.fileCharacters.toLocaleString('en')} characters`);
  if ((files.sizes.get(path) ?? 0) > limits.fileBytes) throw tooLong;
  const text = decodeUtf8(Buffer.concat(await (await files.open(path)).toArray()));
  if (text === undefined) throw new Refusal(`it ${notUtf8}`);
  if (text.length > limits.fileCharacters) throw tooLong;
  return text.replace(/\r\n?/g, '\n');
}
