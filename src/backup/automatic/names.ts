import { readdir } from 'node:fs/promises';
import { clockSlackMs } from '../../store/schema';

/** An automatic backup, in the folder or the bucket. Its name has all that is needed to expire it. */
export interface Copy {
  name: string;
  takenAt: string;
  /** It holds nobody who was erased up to this time. */
  erasedUntil: string;
}

const stamp = String.raw`\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z`;
const pattern = new RegExp(String.raw`^xdr-site-(${stamp})(?:-erased-(${stamp}))?\.db(?:\.age)?$`);

/** Times lose their colons, which some file systems refuse. */
export const backupName = (takenAt: string, erasedUntil?: string) =>
  `xdr-site-${takenAt}${erasedUntil ? `-erased-${erasedUntil}` : ''}.db`.replaceAll(':', '');

const timeOf = (text: string) => text.replace(/T(\d\d)(\d\d)/, 'T$1:$2:');

/** The automatic backups among `files`, oldest first. Nothing with another name is ever touched. */
export function copiesAmong<File extends { name: string }>(files: File[]): (File & Copy)[] {
  const copies = files.flatMap((file) => {
    const [, taken, erased] = pattern.exec(file.name) ?? [];
    if (!taken || Number.isNaN(Date.parse(timeOf(taken)))) return [];
    // An erasure that began just before the backup may have been committed after it.
    const justBefore = new Date(Date.parse(timeOf(taken)) - clockSlackMs).toISOString();
    return [{ ...file, takenAt: timeOf(taken), erasedUntil: erased ? timeOf(erased) : justBefore }];
  });
  return copies.sort((a, b) => (a.takenAt + a.erasedUntil < b.takenAt + b.erasedUntil ? -1 : 1));
}

export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error) => (['ENOENT', 'ENOTDIR'].includes(error.code) ? [] : Promise.reject(error)));

export const copiesIn = async (folder: string) => copiesAmong((await namesIn(folder)).map((name) => ({ name })));
