import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { fileTypeFromBuffer } from 'file-type';
import { downloadEndings, endingOf, isPicture, pictureEndings } from '../../content/media';
import { openFileCache } from '../file-cache';
import { InvalidMedia } from './clean';
import { type ImportedMedia, importMedia } from './import-media';

// A program of its own, so that a picture can neither slow the server nor bring it down, and its memory is given back.

export interface UploadJob {
  name: string;
  /** The file whose address it is to take. */
  replaces?: string;
  path: string;
  /** It is from a folder of documents, which name it as it is. */
  imported?: boolean;
  /** The cache to write on. */
  folder: string;
}

export type UploadResult = { refusal: string } | (ImportedMedia & { ending: string });

const isRaster = (ending: string) => pictureEndings.includes(ending) && ending !== 'svg';

async function takeUpload({ name, replaces, path, folder, imported }: UploadJob): Promise<UploadResult> {
  const bytes = await readFile(path);
  if (imported) return { ...(await importMedia(openFileCache(folder, [], ''), name, bytes)), ending: endingOf(name) };
  const found = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  // Pictures saved from the web or a chat often have the wrong ending, or none.
  const own = pictureEndings.includes(found) ? found : endingOf(name);
  const ending = replaces ? endingOf(replaces) : own;
  if (own !== ending && !(isRaster(own) && isRaster(ending)))
    throw new InvalidMedia(`cannot take the place of a file that ends in .${ending}. Upload it as a new file`);
  const taken = await importMedia(openFileCache(folder, [], ''), `upload.${ending}`, bytes);
  if (ending === 'pdf' && !bytes.subarray(0, 1024).includes('%PDF-'))
    throw new InvalidMedia('is not a PDF. Export it again');
  if (isPicture(`.${ending}`) || downloadEndings.includes(ending)) return { ...taken, ending };
  const kinds = downloadEndings.join(', ').toUpperCase();
  throw new InvalidMedia(`is not a kind of file that the library takes. It takes pictures, and ${kinds}`);
}

process.on('disconnect', () => process.exit());
const [job] = (await once(process, 'message')) as [UploadJob];
process.send?.(
  await takeUpload(job).catch((error) =>
    error instanceof InvalidMedia ? { refusal: error.message } : Promise.reject(error),
  ),
);
