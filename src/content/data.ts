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
