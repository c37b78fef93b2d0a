import { basename, resolve } from 'node:path';

/** A path on this machine, with the name that it had if it was uploaded, or the files of an uploaded folder. */
export type Given = { at: string; name?: string } | { name: string; files: UploadedFile[] };

export interface UploadedFile {
  path: string;
  at: string;
  size: number;
}

export interface Inputs {
  source: Given;
  extra?: Given;
}

export const nameOf = (given: Given) => ('files' in given ? given.name : (given.name ?? basename(resolve(given.at))));
