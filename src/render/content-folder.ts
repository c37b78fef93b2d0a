import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { ReadFile, Sources } from '../content/data';
import { documentPath } from '../content/document-name';
import type { Fault } from '../content/fault';
import { limits } from '../content/limits';
import { inMegabytes, maxBytesOf, tooLarge } from '../content/media';
import { namingFault } from '../content/read-content';
import { decodeUtf8, notUtf8, sheetNotUtf8 } from '../lib/utf8';
import { readDocumentFile } from './document-files';
import { hashOf } from './file-cache';
import type { ImportedMedia } from './media/import-media';
import { InvalidMedia } from './media/invalid-media';
import { isMedia } from './snapshot';

/** The hidden, lock and backup files that editors and operating systems drop into a folder. */
const isClutter = (file: string) => /(^|\/)([.~#]|__MACOSX\/)|(~|\.bak|\/?thumbs\.db|\/?desktop\.ini)$/i.test(file);

export interface ContentFolder {
  sources: Sources;
  hashes: Record<string, string>;
  /** Each file in `media/`, after it was cleaned and cached. */
  media: Map<string, ImportedMedia>;
  faults: Fault[];
  /** Gives a fault that was found in the data the name and the line of the file that it came from. */
  inFile(fault: Fault): Fault;
}

export type MediaImporter = (file: string, path: string) => Promise<ImportedMedia>;

/** Reads a folder laid out like `content/`. `importFile` caches each media file; without it, media is skipped. */
export async function readContentFolder(folder: string, importFile?: MediaImporter): Promise<ContentFolder> {
  const origins = new Map<string, Pick<ReadFile, 'lineOf'> & { file: string }>();
  const result: ContentFolder = { sources: {}, hashes: {}, media: new Map(), faults: [], inFile };

  function inFile(fault: Fault): Fault {
    const { file = fault.file, lineOf } = origins.get(fault.file) ?? {};
    const { field, unknownKey } = fault;
    const line = field && lineOf?.(unknownKey ? [...field, unknownKey] : field);
    // In a file, a paragraph or a row is known by its line and not by its number.
    const message = fault.message.replace(/articles\/[\w-]+\.mdx/g, (path) => origins.get(path)?.file ?? path);
    return { ...fault, message, file, line, field: line && /^(body|rows)$/.test(`${field[0]}`) ? undefined : field };
  }

  async function addMedia(file: string, path: string, bytes: number): Promise<string | undefined> {
    if (!importFile) return;
    if (bytes > maxBytesOf(file)) return tooLarge(file);
    try {
      const media = await importFile(file, path);
      result.sources[file] = { hash: media.hash };
      result.hashes[file] = hashOf(media.hash);
      result.media.set(file, media);
    } catch (error) {
      if (!(error instanceof InvalidMedia)) throw error;
      return error.message;
    }
  }

  async function addDocument(file: string, path: string, bytes: number): Promise<string | undefined> {
    const name = documentPath(file);
    if (file.endsWith('.ts')) return 'is no longer read. Carry its edits over (see CHANGELOG.md), then remove it';
    if (namingFault(file)) return namingFault(file);
    if (origins.has(name)) return 'has the same name as another file in its folder. Remove or rename one';
    if (bytes > limits.fileBytes) return `is larger than ${inMegabytes(limits.fileBytes)}. Make it smaller`;
    const text = decodeUtf8(await readFile(path));
    if (text === undefined) return file.endsWith('.csv') ? sheetNotUtf8 : notUtf8;
    const read = readDocumentFile(file, text);
    if (!('data' in read)) return void result.faults.push(...read);
    result.sources[name] = read.data;
    result.hashes[name] = hashOf(text);
    origins.set(name, { file, lineOf: read.lineOf });
  }

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const file = relative(folder, path).replaceAll(sep, '/').normalize();
    const stats = isClutter(file) ? undefined : await stat(path);
    const message = stats?.isFile() && (await (isMedia(file) ? addMedia : addDocument)(file, path, stats.size));
    if (message) result.faults.push({ file, message });
  }
  return result;
}
