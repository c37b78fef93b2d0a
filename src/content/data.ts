import type { FieldPath } from './fault';

/** A document as it is stored and edited: plain JSON, with its placeholders unfilled. It may have faults. */
export type Data = Record<string, unknown>;

/** The data of every document, by its path below `content/`. A file in `media/` has the data `{ hash }`. */
export type Sources = Record<string, Data>;

/** A file's data, and where in the file each part of it was written. */
export interface ReadFile {
  data: Data;
  /** The line of a field or, if the field is missing, of its nearest ancestor. */
  lineOf(field: FieldPath): number | undefined;
}

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const sameData = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Where a file's comments are kept, by the path of the field below each, so that editing loses none. */
export const commentsKey = '#';

export function withoutComments({ [commentsKey]: _, ...fields }: Data): Data {
  return fields;
}

/** Text from the Source view that could not be read. A draft holds it in place of its fields, until it is fixed. */
export interface Unread {
  text: string;
  message: string;
  line?: number;
}

export const asUnread = (unread: Unread): Data => ({ '#unread': unread });
export const unreadIn = (data?: Data | null) => data?.['#unread'] as Unread | undefined;

/** A field's value if it is text. In a draft, any field may be missing or of the wrong type. */
export function textIn(data: Data | null | undefined, field: string): string | undefined {
  const value = data?.[field];
  return typeof value === 'string' ? value.trim() : undefined;
}

export const listIn = (data: Data | null | undefined, field: string): unknown[] => {
  const value = data?.[field];
  return Array.isArray(value) ? value : [];
};

export function setAt(data: unknown, [key = '', ...rest]: FieldPath, value: unknown) {
  const parent = data as Record<string | number, unknown>;
  if (rest.length) setAt(parent[key], rest, value);
  else parent[key] = value;
}
