export interface ConnectionTables {
  /** The destinations that were connected in the desk. */
  connections: ConnectionRow;
}

export interface ConnectionRow {
  name: string;
  /** A new one with each change, by which instances notice it and an outdated form is refused. */
  revision: string;
  /** Null once it is removed. The row stays, so that restoring an older backup does not connect it again. */
  method: string | null;
  /** The fields as JSON, with each secret as an empty string. */
  settings: string;
  /** The secret fields, encrypted with a key that is not in the store. */
  secrets: string | null;
  changed_at: string;
}
