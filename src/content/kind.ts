import type { z } from 'zod';
import type { Placeholders } from '../lib/placeholders';
import type { Data } from './data';
import type { Report } from './fault';
import type { BlockData } from './parts';
import { validate } from './validate';

/** What a kind needs in order to check one document. */
export interface ReadContext {
  /** The path below `content/`. */
  file: string;
  /** The file's name without its folder and extension. */
  name: string;
  placeholders: Placeholders;
  /** The site's registry of blocks, as one schema. */
  block: z.ZodType<BlockData>;
  report: Report;
}

/**
 * A kind of document. `read` must return plain JSON that depends only on its arguments, because the result is cached.
 */
export interface Kind<Value> {
  label: string;
  /** The description on the editor's Settings screen. */
  help?: string;
  /**
   * For a folder: the singular noun for a document. If set, Settings has a button that creates a document and asks for
   * its `name`.
   */
  one?: string;
  /** One file, such as `menus.yaml`, or a folder and the extensions of its files. A document's path has the first. */
  files: string | { folder: string; endings: string[] };
  /** The editor generates its fields from the schema, and references are found by walking it. */
  schema: z.ZodType;
  /** Checks the data, and gives what the site needs of it. */
  read(data: Data, context: ReadContext): Value | undefined;
  /** The placeholders that this document defines, for the kinds that are read after it. */
  placeholders?(value: Value): Placeholders;
}

/** A kind with one document, in a YAML file. */
export const yamlFile = <Schema extends z.ZodType>(label: string, files: string, schema: Schema) => ({
  label,
  files,
  schema,
  read: (data: Data, context: ReadContext) => validate(data, schema, context),
});

/** A kind with a folder of YAML files, each known by its name. */
export const yamlFolder = <Schema extends z.ZodType>(label: string, folder: string, schema: Schema) => ({
  ...yamlFile(label, folder, schema),
  files: { folder, endings: ['.yaml'] },
});
