/** `checking` is a dry run, after which the import is `ready`, with an `error` if it was refused. */
export type ImportState = 'checking' | 'ready' | 'importing' | 'done' | 'stopped';

export interface ImportRow {
  id: string;
  kind: string;
  /** The name of the file or folder. */
  name: string;
  state: ImportState;
  /** Counts the changes to `options`, so that a person starts only what they have seen. */
  version: number;
  options: string;
  person: string;
  /** The progress, the counts and the number of lines with each outcome. */
  result: string;
  /** The sheet's columns and its first rows. Null once the import has begun. */
  sheet_columns: string | null;
  error: string | null;
  touched_at: string;
  /** When the process that holds the files last answered, in Unix seconds by the database's clock. */
  alive_at: number;
}

export interface ImportTables {
  imports: ImportRow;
  /** The list that an import ends with, a page to a row. */
  import_lines: { import_id: string; outcome: string; page: number; lines: string };
}
