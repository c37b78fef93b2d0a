import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Sources } from '../content/content';
import type { Fault } from '../content/fault';
import { maxBytesOf, tooLarge } from '../content/media';
import { decodeUtf8, notUtf8, sheetNotUtf8 } from '../lib/utf8';
import type { ImportedMedia } from './media/import-media';
import { InvalidMedia } from './media/invalid-media';
import { isMedia } from './snapshot';

const maxDocumentBytes = 1024 * 1024;

/** The hidden, lock and backup files that editors and operating systems drop into a folder. */
const isClutter = (file: string) => /(^|\/)([.~#]|__MACOSX\/)|(~|\.bak|\/?thumbs\.db|\/?desktop\.ini)$/i.test(file);

export interface ContentFolder {
  sources: Sources;
  /** Each file in `media/`, after it was cleaned and cached. */
  media: Map<string, ImportedMedia>;
  faults: Fault[];
}

export type MediaImporter = (file: string, path: string) => Promise<ImportedMedia>;

/** Reads a folder laid out like `content/`. `importFile` caches each media file; without it, media is skipped. */
export async function readContentFolder(folder: string, importFile?: MediaImporter): Promise<ContentFolder> {
  const result: ContentFolder = { sources: {}, media: new Map(), faults: [] };
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const file = relative(folder, path).replaceAll(sep, '/').normalize();
    const stats = isClutter(file) ? undefined : await stat(path);
    if (!stats?.isFile() || (isMedia(file) && !importFile)) continue;

    if (file.endsWith('.ts')) {
      result.faults.push({
        file,
        message: 'is no longer read. Carry its edits over (see CHANGELOG.md), then remove it',
      });
    } else if (stats.size > (isMedia(file) ? maxBytesOf(file) : maxDocumentBytes)) {
      result.faults.push({ file, message: isMedia(file) ? tooLarge(file) : 'is larger than 1 MB. Make it smaller' });
    } else if (importFile && isMedia(file)) {
      try {
        const media = await importFile(file, path);
        result.sources[file] = media.hash;
        result.media.set(file, media);
      } catch (error) {
        if (!(error instanceof InvalidMedia)) throw error;
        result.faults.push({ file, message: error.message });
      }
    } else {
      const text = decodeUtf8(await readFile(path));
      if (text === undefined) result.faults.push({ file, message: file.endsWith('.csv') ? sheetNotUtf8 : notUtf8 });
      else result.sources[file] = text;
    }
  }
  return result;
}
