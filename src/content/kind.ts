import type { z } from 'zod';
import type { Placeholders } from '../lib/placeholders';
import type { Report } from './fault';
import type { BlockData } from './parts';
import { readYaml } from './read-yaml';

/** What a kind needs in order to read one file. */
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
  /** One file, such as `menus.yaml`, or a folder and the extensions of its files. */
  files: string | { folder: string; endings: string[] };
  /** The schema of a YAML document. The editor generates its fields from the schema too. */
  schema?: z.ZodType;
  read(text: string, context: ReadContext): Value | undefined;
  /** The placeholders that this document defines, for the kinds that are read after it. */
  placeholders?(value: Value): Placeholders;
}

/** A kind with one document, in a YAML file. */
export const yamlFile = <Schema extends z.ZodType>(label: string, files: string, schema: Schema) => ({
  label,
  files,
  schema,
  read: (text: string, context: ReadContext) => readYaml(text, schema, context),
});

/** A kind with a folder of YAML files, each known by its name. */
export const yamlFolder = <Schema extends z.ZodType>(label: string, folder: string, schema: Schema) => ({
  ...yamlFile(label, folder, schema),
  files: { folder, endings: ['.yaml'] },
});
