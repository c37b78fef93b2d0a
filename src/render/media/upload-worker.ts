import { readFile } from 'node:fs/promises';
import { fileTypeFromBuffer } from 'file-type';
import { downloadExtensions, extensionOf, isPicture, pictureExtensions } from '../../content/media';
import { openFileCache } from '../file-cache';
import { type ImportedMedia, importMedia } from './import-media';
import { InvalidMedia } from './invalid-media';

// Uploads are processed in a child process, so that a picture cannot slow or crash the server, and its memory is freed.

export interface UploadJob {
  name: string;
  /** The existing file that the upload replaces. */
  replaces?: string;
  path: string;
  /**
   * Set for a file from an imported folder. Its extension is kept, because the folder's documents refer to it by name.
   */
  imported?: boolean;
  /** The folder of the cache to write to. */
  folder: string;
}

export type UploadResult = { refusal: string } | (ImportedMedia & { ending: string });

const isRaster = (ending: string) => pictureExtensions.includes(ending) && ending !== 'svg';

async function processUpload({ name, replaces, path, folder, imported }: UploadJob): Promise<UploadResult> {
  const bytes = await readFile(path);
  if (imported)
    return { ...(await importMedia(openFileCache(folder, [], ''), name, bytes)), ending: extensionOf(name) };
  const detected = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  // Pictures saved from the web or a chat often have the wrong extension, or none.
  const actual = pictureExtensions.includes(detected) ? detected : extensionOf(name);
  const ending = replaces ? extensionOf(replaces) : actual;
  if (actual !== ending && !(isRaster(actual) && isRaster(ending)))
    throw new InvalidMedia(`cannot take the place of a file that ends in .${ending}. Upload it as a new file`);
  const media = await importMedia(openFileCache(folder, [], ''), `upload.${ending}`, bytes);
  if (ending === 'pdf' && !bytes.subarray(0, 1024).includes('%PDF-'))
    throw new InvalidMedia('is not a PDF. Export it again');
  if (isPicture(`.${ending}`) || downloadExtensions.includes(ending)) return { ...media, ending };
  const kinds = downloadExtensions.join(', ').toUpperCase();
  throw new InvalidMedia(`is not a kind of file that the library takes. It takes pictures, and ${kinds}`);
}

// `exit` would wait for a picture that is being drawn, however long that takes.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.on('message', async (job: UploadJob) => {
  const result = await processUpload(job).catch((error) =>
    error instanceof InvalidMedia ? { refusal: error.message } : Promise.reject(error),
  );
  process.send?.(result);
});
