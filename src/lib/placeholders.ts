/** What `{name}`, `{email.sales}`, `{claim.uptime}` and the like stand for. */
export type Placeholders = Record<string, string>;

/** Doubled braces keep a word that would otherwise be taken for a placeholder. */
const placeholder = /\{\{([A-Za-z][\w.]*)\}\}|\{([A-Za-z][\w.]*)\}/g;

/** Fills in the placeholders that are known, and leaves the rest as written. */
export const fill = (text: string, values: Record<string, string | number>) =>
  text.replace(placeholder, (written, _kept, key = '') => (Object.hasOwn(values, key) ? `${values[key]}` : written));

export const placeholdersIn = (text: string) => [...text.matchAll(placeholder)].flatMap(([, , key]) => key ?? []);

export const undoubleBraces = (text: string) =>
  text.replace(placeholder, (written, kept) => (kept ? `{${kept}}` : written));

/** The same data with every text in it filled in. */
export function fillAll(data: unknown, values: Placeholders): unknown {
  if (typeof data === 'string') return fill(data, values);
  if (Array.isArray(data)) return data.map((item) => fillAll(item, values));
  if (!data || typeof data !== 'object') return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, fillAll(value, values)]));
}
