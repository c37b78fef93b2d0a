import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { contentType } from 'mime-types';
import { notFoundPath } from '../content/kinds/pages';
import type { ServedFile } from '../http/send-file';
import { cachedFile } from '../render/file-cache';
import { createRedirector, type Redirector } from '../render/redirects';
import type { Snapshot, SnapshotFile } from '../render/snapshot';
import { sizedFolder } from '../site/ui/picture-sizes';

/** A snapshot, ready to answer requests. */
export interface Served {
  snapshot: Snapshot;
  /** The cache folder that holds the snapshot's files. */
  folder: string;
  files: Map<string, ServedFile>;
  /** The address of every page. */
  pages: Set<string>;
  notFound?: ServedFile;
  redirect: Redirector;
}

/** The policy stops an uploaded file, such as an SVG, from running scripts. PDFs are exempt: a sandbox blanks them. */
export function mediaHeaders(address: string): Record<string, string> {
  const type = contentType(extname(address)) || 'application/octet-stream';
  const policy = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox";
  return { 'content-type': type, ...(type !== 'application/pdf' && { 'content-security-policy': policy }) };
}

const neverChanges = (address: string) => address.startsWith('/assets/') || address.startsWith(sizedFolder);

export function headersFor(address: string, { name, policy }: SnapshotFile): Record<string, string> {
  const type = contentType(policy ? '.html' : extname(address)) || 'application/octet-stream';
  return {
    'content-type': type,
    'cache-control': neverChanges(address) ? 'public, max-age=31536000, immutable' : 'no-cache',
    etag: `W/"${name.slice(0, 22)}"`,
    vary: 'accept-encoding',
    ...(policy && { 'content-security-policy': policy }),
    ...(address.startsWith('/media/') && mediaHeaders(address)),
  };
}

async function bytesOf(path: string, { compressed }: SnapshotFile): Promise<ServedFile['bytes']> {
  const identity = await readFile(path);
  return compressed ? { identity, br: await readFile(`${path}.br`), gzip: await readFile(`${path}.gz`) } : { identity };
}

/** Reads files from the cache in `folder`, by address. Those that have not changed are reused from `earlier`. */
export async function loadFiles(
  folder: string,
  listed: Snapshot['files'],
  earlier?: Served['files'],
): Promise<Served['files']> {
  const files = new Map<string, ServedFile>();
  for (const [address, file] of Object.entries(listed)) {
    const path = cachedFile(folder, file.name);
    const before = earlier?.get(address);
    const onDisk = /^\/(media|share)\//.test(address);
    const bytes = onDisk ? undefined : before?.name === file.name ? before.bytes : await bytesOf(path, file);
    files.set(address, { name: file.name, headers: headersFor(address, file), bytes, path });
  }
  return files;
}

export async function loadServed(folder: string, snapshot: Snapshot, earlier?: Served): Promise<Served> {
  const files = await loadFiles(folder, snapshot.files, earlier?.files);
  const notFound = files.get(notFoundPath);
  files.delete(notFoundPath);
  const pages = new Set([...files.keys()].filter((address) => snapshot.files[address]?.policy));
  const forms = Object.keys(snapshot.shared.forms).map((id) => `/forms/${id}`);
  return {
    snapshot,
    folder,
    files,
    pages,
    notFound,
    redirect: createRedirector(snapshot.redirects, [...files.keys(), ...forms]),
  };
}
