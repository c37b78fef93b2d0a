import { readdir } from 'node:fs/promises';

/** An automatic backup, in the folder or the bucket. Its name has all that is needed to expire it. */
export interface Copy {
  name: string;
  takenAt: string;
  /** It holds nobody who was erased before this time. */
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
    return taken ? [{ ...file, takenAt: timeOf(taken), erasedUntil: timeOf(erased ?? taken) }] : [];
  });
  return copies.sort((a, b) => (a.takenAt + a.erasedUntil < b.takenAt + b.erasedUntil ? -1 : 1));
}

export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error) => (['ENOENT', 'ENOTDIR'].includes(error.code) ? [] : Promise.reject(error)));

export const copiesIn = async (folder: string) => copiesAmong((await namesIn(folder)).map((name) => ({ name })));
