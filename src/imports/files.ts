import { createReadStream } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import { type Files, ImportRefused } from './importer';
import type { Input } from './importers';
import { importLimits, isJunk, tooManyFiles } from './limits';
import { type Entry, linkLeftOut, zipEntries } from './zip-entries';

/** A path on this machine, with the name that it had if it was uploaded, or the files of an uploaded folder. */
export type Given = { at: string; name?: string } | { name: string; files: UploadedFile[] };

export interface UploadedFile {
  path: string;
  at: string;
  size: number;
}

export interface OpenFiles extends Files {
  leftOut: { path: string; why: string }[];
  close(): void;
}

export const nameOf = (given: Given) => ('files' in given ? given.name : (given.name ?? basename(resolve(given.at))));

const onDisk = ({ path, at, size }: UploadedFile): Entry => ({ path, size, open: async () => createReadStream(at) });

async function folderEntries(root: string, name: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const child of await readdir(join(root, folder))) {
      if (isJunk(child)) continue;
      const [path, at] = [folder + child, join(root, folder, child)];
      const stats = await lstat(at).catch(() => undefined);
      if (stats?.isDirectory()) folders.push(`${path}/`);
      else if (stats?.isFile()) entries.push(onDisk({ path, at, size: stats.size }));
      else if (stats?.isSymbolicLink()) entries.push({ path, leftOut: linkLeftOut });
      else entries.push({ path, leftOut: 'It cannot be read as a file.' });
      if (entries.length > importLimits.files) throw new ImportRefused(tooManyFiles(name));
    }
  }
  return entries;
}

/** The folder that was zipped, if there is one. A year is kept, since it is part of an upload's address. */
function soleFolder(entries: Entry[]): string | undefined {
  const folder = /^(?!\d+\/)([^/]+)\//.exec(entries[0]?.path ?? '')?.[1];
  return entries.every(({ path }) => path.startsWith(`${folder}/`)) ? folder : undefined;
}

/** Gives every sort of input the same paths in the same order. macOS writes an accent apart from its letter. */
function filesOf(name: string, entries: Entry[], close = () => {}): OpenFiles {
  const files = new Map<string, Extract<Entry, { size: number }>>();
  const leftOut: OpenFiles['leftOut'] = [];
  for (const entry of entries.sort((a, b) => (a.path.normalize() < b.path.normalize() ? -1 : 1))) {
    const path = entry.path.normalize();
    if ('leftOut' in entry) leftOut.push({ path, why: entry.leftOut });
    else if (files.has(path)) leftOut.push({ path, why: 'Another file has the same name.' });
    else files.set(path, entry);
  }
  if (files.size === 0) {
    close();
    throw new ImportRefused(`${name} holds no files.`);
  }
  return {
    name,
    sizes: new Map([...files].map(([path, { size }]) => [path, size])),
    open: (path) => files.get(path)?.open() ?? Promise.reject(new Error(`${name} holds no ${path}.`)),
    leftOut,
    close,
  };
}

/** Lists a file, a folder or a zip, and reads nothing until a file is opened. */
export async function openFiles(given: Given, input?: Input): Promise<OpenFiles> {
  if ('files' in given) return filesOf(given.name, given.files.filter(({ path }) => !isJunk(path)).map(onDisk));

  const [at, name] = [given.at, nameOf(given)];
  const stats = await stat(at).catch(({ code }) => {
    throw new ImportRefused(code === 'EACCES' ? `${at} may not be read.` : `There is no file or folder at ${at}.`);
  });
  if (stats.isDirectory()) return filesOf(name, await folderEntries(at, name));
  if (!stats.isFile()) throw new ImportRefused(`${at} is not a file. Save it as one, since it is read more than once.`);

  const extension = extname(name).toLowerCase();
  if (input?.isFolder && !input.extensions.includes(extension))
    throw new ImportRefused(
      `${name} is neither a folder nor a zip. If it is another kind of archive, unpack it first.`,
    );
  if (extension !== '.zip') return filesOf(name, [onDisk({ path: name, at, size: stats.size })]);

  const { entries, close } = await zipEntries(at, name);
  const folder = soleFolder(entries);
  if (folder) for (const entry of entries) entry.path = entry.path.slice(folder.length + 1);
  return filesOf(folder ?? name, entries, close);
}
