import type { z } from 'zod';
import type { Placeholders } from '../lib/placeholders';
import type { Report } from './fault';
import type { BlockData } from './parts';
import { readYaml } from './read-yaml';

/** What a kind is given to read one file with. */
export interface ReadContext {
  /** The path below `content/`. */
  file: string;
  /** The file's name without its folder and ending. */
  name: string;
  placeholders: Placeholders;
  /** The site's registry of blocks, as one schema. */
  block: z.ZodType<BlockData>;
  report: Report;
}

/** A kind of document. What it reads is plain JSON data, and depends only on the text and the `ReadContext`. */
export interface Kind<Value> {
  label: string;
  /** What the editor's Settings screen says of it. */
  help?: string;
  /** For a folder: what one document is called. With it, Settings has a button that starts one and asks for its `name`. */
  one?: string;
  /** One file, such as `menus.yaml`, or a folder and its endings. */
  files: string | { folder: string; endings: string[] };
  /** For YAML documents. It also draws the editor's fields. */
  schema?: z.ZodType;
  read(text: string, context: ReadContext): Value | undefined;
  /** What documents of later kinds may write in braces. */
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
