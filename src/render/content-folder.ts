import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Sources } from '../content/content';
import type { Fault } from '../content/fault';
import { maxBytesOf, tooLarge } from '../content/media';
import { InvalidMedia } from './media/clean';
import type { ImportedMedia } from './media/import-media';
import { isMedia } from './snapshot';

const maxDocumentBytes = 1024 * 1024;

/** The hidden, lock and backup files that editors and operating systems drop into a folder. */
const isClutter = (file: string) => /(^|\/)([.~#]|__MACOSX\/)|(~|\.bak|\/?thumbs\.db|\/?desktop\.ini)$/i.test(file);

export interface ContentFolder {
  sources: Sources;
  /** Each file in `media/`, as it is now in the cache. */
  media: Map<string, ImportedMedia>;
  faults: Fault[];
}

export type TakeMedia = (file: string, path: string) => Promise<ImportedMedia>;

/** Reads a folder in the layout of `content/`. Without `take`, which puts a file on a cache, it leaves the media out. */
export async function readContentFolder(folder: string, take?: TakeMedia): Promise<ContentFolder> {
  const found: ContentFolder = { sources: {}, media: new Map(), faults: [] };
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const file = relative(folder, path).replaceAll(sep, '/').normalize();
    const stats = isClutter(file) ? undefined : await stat(path);
    if (!stats?.isFile() || (isMedia(file) && !take)) continue;

    if (file.endsWith('.ts')) {
      found.faults.push({
        file,
        message: 'is no longer read. Carry its edits over (see CHANGELOG.md), then remove it',
      });
    } else if (stats.size > (isMedia(file) ? maxBytesOf(file) : maxDocumentBytes)) {
      found.faults.push({ file, message: isMedia(file) ? tooLarge(file) : 'is larger than 1 MB. Make it smaller' });
    } else if (take && isMedia(file)) {
      try {
        const taken = await take(file, path);
        found.sources[file] = taken.hash;
        found.media.set(file, taken);
      } catch (error) {
        if (!(error instanceof InvalidMedia)) throw error;
        found.faults.push({ file, message: error.message });
      }
    } else {
      const text = new TextDecoder().decode(await readFile(path));
      if (/[\uFFFD\0]/.test(text))
        found.faults.push({ file, message: 'is not UTF-8 text. Save it again with that encoding' });
      else found.sources[file] = text;
    }
  }
  return found;
}
