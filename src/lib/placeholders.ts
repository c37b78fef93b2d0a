/** What `{name}`, `{email.sales}`, `{claim.uptime}` and the like stand for. */
export type Placeholders = Record<string, string>;

/** Matches `{key}`, or the escape `{{word}}`, which is shown as `{word}`. */
const placeholder = /\{\{([A-Za-z][\w.]*)\}\}|\{([A-Za-z][\w.]*)\}/g;

/** Fills in the placeholders that are known, and leaves the rest as written. */
export const fill = (text: string, values: Record<string, string | number>) =>
  text.replace(placeholder, (match, _escaped, key = '') => (Object.hasOwn(values, key) ? `${values[key]}` : match));

export const placeholdersIn = (text: string) => [...text.matchAll(placeholder)].flatMap(([, , key]) => key ?? []);

export const undoubleBraces = (text: string) =>
  text.replace(placeholder, (match, escaped) => (escaped ? `{${escaped}}` : match));

/** Writes text so that no braces in it are taken for a placeholder. */
export const doubleBraces = (text: string) => text.replace(/\{[A-Za-z][\w.]*\}/g, '{$&}');

/** Splits text into its placeholders and the words between them, as they are shown. */
export const splitAtPlaceholders = (text: string): (string | { key: string })[] =>
  text.split(placeholder).flatMap((part, index) => (part ? ([part, `{${part}}`, { key: part }][index % 3] ?? []) : []));

/** Copies the data, filling in the placeholders of every string in it. */
export function fillAll(data: unknown, values: Placeholders): unknown {
  if (typeof data === 'string') return fill(data, values);
  if (Array.isArray(data)) return data.map((item) => fillAll(item, values));
  if (!data || typeof data !== 'object') return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, fillAll(value, values)]));
}
