import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Sources } from '../content/data';
import { documentPath } from '../content/document-name';
import type { Fault } from '../content/fault';
import { maxBytesOf, tooLarge } from '../content/media';
import { decodeUtf8, notUtf8, sheetNotUtf8 } from '../lib/utf8';
import { hashOf } from './file-cache';
import type { ImportedMedia } from './media/import-media';
import { InvalidMedia } from './media/invalid-media';
import { createFileReader } from './read-files';
import { isMedia } from './snapshot';

/** The hidden, lock and backup files that editors and operating systems drop into a folder. */
const isClutter = (file: string) => /(^|\/)([.~#]|__MACOSX\/)|(~|\.bak|\/?thumbs\.db|\/?desktop\.ini)$/i.test(file);

export interface ContentFolder {
  sources: Sources;
  hashes: Record<string, string>;
  /** Each file in `media/`, after it was cleaned and cached. */
  media: Map<string, ImportedMedia>;
  faults: Fault[];
  inFile(fault: Fault): Fault;
}

export type MediaImporter = (file: string, path: string) => Promise<ImportedMedia>;

/** Reads a folder laid out like `content/`. `importFile` caches each media file; without it, media is skipped. */
export async function readContentFolder(folder: string, importFile?: MediaImporter): Promise<ContentFolder> {
  const { sources, faults, refusalOf, add, inFile } = createFileReader();
  const result: ContentFolder = { sources, hashes: {}, media: new Map(), faults, inFile };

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
    const refusal = refusalOf(file, bytes);
    if (refusal) return refusal;
    const text = decodeUtf8(await readFile(path));
    if (text === undefined) return file.endsWith('.csv') ? sheetNotUtf8 : notUtf8;
    add(file, text);
    result.hashes[documentPath(file)] = hashOf(text);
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
