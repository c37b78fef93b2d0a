/** The keys and list positions that lead to a value within a document. */
export type FieldPath = (string | number)[];

/** Something in a document that keeps the site from being published. The message includes the remedy. */
export interface Fault {
  /** The document's path below `content/`. */
  file: string;
  line?: number;
  field?: FieldPath;
  /** A key inside `field` that the schema does not know. It makes the line exact. */
  unknownKey?: string;
  message: string;
}

export type Report = (message: string, place?: Pick<Fault, 'line' | 'field' | 'unknownKey'>) => void;

/**
 * Thrown while rendering, for a reference to something that does not exist. `locateFaults` finds the fields with that
 * value.
 */
export class BadValue extends Error {
  constructor(
    readonly value: string,
    message: string,
  ) {
    super(message);
  }
}

/** A field's path for people to read, with list positions counted from 1. */
const fieldName = (field: FieldPath) => field.map((key) => (typeof key === 'number' ? key + 1 : key)).join(' > ');

export const describeFault = ({ file, line, field, message }: Fault, folder = '') =>
  `${folder}${file}${line ? `:${line}` : ''}: ${field?.length ? `${fieldName(field)}: ` : ''}${message}`;

export class ContentError extends Error {
  constructor(
    readonly faults: Fault[],
    folder = '',
  ) {
    super(`Nothing was published. Mend this first:\n${faults.map((fault) => describeFault(fault, folder)).join('\n')}`);
  }
}
