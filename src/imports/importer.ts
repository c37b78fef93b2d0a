import type { Readable } from 'node:stream';
import type { Person, Publisher } from '../documents/editor';
import type { Settings } from '../settings/settings';

/** What a person gave: one file, or the files of a folder or a zip. */
export interface Files {
  /** The name of that file, folder or zip, for messages. */
  name: string;
  /** The size in bytes of each file, by its path, with `/` between folders. */
  sizes: Map<string, number>;
  open(path: string): Promise<Readable>;
}

/** A line of the list that an import ends with. It holds no personal data, so a subscriber is named by row. */
export interface ReportLine {
  outcome: 'added' | 'changed' | 'left out' | 'to do' | 'advice' | 'already here';
  /** A post's title, a file's name, or "Row 12". */
  where: string;
  what: string;
  /** The document that it became, such as `articles/x.mdx`. */
  file?: string;
}

/** How a sheet's columns were understood, for the person to see and correct. */
export interface Columns {
  headings: string[];
  /** The first few rows. */
  sample: string[][];
  /** Each thing that the import looks for, and the index of the column that holds it. */
  meanings: { key: string; label: string; column?: number }[];
}

/** One run of an import. The desk and the command line both make one, outside the process that serves visitors. */
export interface ImportRun<Options> extends Publisher {
  settings: Settings;
  person: Person;
  /** Reports what a real run would do, and stores nothing. */
  dryRun: boolean;
  /** The file or folder to import. */
  source: Files;
  /** A second input that goes with it: WordPress's uploads, or a sheet of those who left. */
  extra?: Files;
  options: Options;
  report(line: ReportLine): void;
  progress(label: string, done: number, total?: number): void;
  /** Call it before anything that may refuse the sheet, so that the columns can be corrected. */
  showColumns(columns: Columns): void;
}

/** Refuses the whole import. The message is shown as it is, so it names the cause and what to do. */
export class ImportRefused extends Error {}

/** Resolves with the counts, in words that are true before and after a real run, such as "79 articles". */
export type Importer<Options> = (run: ImportRun<Options>) => Promise<string[]>;
