import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompress, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { contentType } from 'mime-types';
import pLimit from 'p-limit';
import type { Encoding, ServedFile } from '../http/send-file';
import { brotliName, findCached } from '../render/file-cache';
import type { SnapshotFile } from '../render/snapshot';
import { sizedFolder } from '../site/ui/picture-sizes';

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

/** Enough for the pages of a large site that are in demand. The rest are read from the disk again. */
const memoryBytes = 16 * 1024 * 1024;

/** An error that Fastify answers with 503. */
export const tryLater = (message: string) => Object.assign(new Error(message), { statusCode: 503 });

const maxWaitingToDraw = 32;

interface FileSources {
  /** The cache folders to look in. */
  folders: string[];
  /** A text as the renderer compressed it, in a hurry. */
  quick?(name: string): Buffer | undefined;
  /** Hears that a text was needed before it had its smallest form. */
  onQuick?(name: string): void;
  draw?(name: string): Promise<unknown>;
}

/** Serves the files of a cache. Pictures and downloads are streamed, and the rest is kept in memory while in demand. */
export function cachedFiles({ folders, quick, onQuick, draw }: FileSources) {
  const drawing = pLimit(1);

  function pathOf(name: string): string {
    const path = findCached(folders, name);
    if (!path) throw tryLater('A file has left the cache.');
    return path;
  }

  async function brotliOf(name: string): Promise<Buffer> {
    const bytes = !findCached(folders, brotliName(name)) && quick?.(name);
    if (!bytes) return readFile(pathOf(brotliName(name)));
    onQuick?.(name);
    return bytes;
  }

  async function load({ name, compressed }: SnapshotFile, encoding: Encoding): Promise<Buffer> {
    if (!compressed) return readFile(pathOf(name));
    const brotli = await brotliOf(name);
    if (encoding === 'br') return brotli;
    const plain = await promisify(brotliDecompress)(brotli);
    return encoding === 'gzip' ? promisify(gzip)(plain) : plain;
  }

  const memory = new LRUCache<string, Buffer, [SnapshotFile, Encoding]>({
    maxSize: memoryBytes,
    sizeCalculation: ({ length }) => length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => load(...context),
  });

  async function drawnPath({ name, onDemand }: SnapshotFile): Promise<string> {
    if (onDemand && !findCached(folders, name)) {
      if (drawing.pendingCount >= maxWaitingToDraw) throw tryLater('Too many pictures are waiting to be drawn.');
      await drawing(() => draw?.(name));
    }
    return pathOf(name);
  }

  return {
    folders,
    at(address: string, file: SnapshotFile): ServedFile {
      const isStreamed = /^\/(media|share)\//.test(address);
      const keys = { br: `${file.name} br`, gzip: `${file.name} gzip`, identity: file.name };
      return {
        headers: headersFor(address, file),
        compressed: file.compressed,
        read: (encoding) =>
          isStreamed
            ? drawnPath(file)
            : (memory.get(keys[encoding]) ?? memory.forceFetch(keys[encoding], { context: [file, encoding] })),
      };
    },
    /** Drops the quick form of a text, now that there is a smaller one. */
    forgetQuick: (name: string) => memory.delete(`${name} br`),
  };
}

export type CachedFiles = ReturnType<typeof cachedFiles>;
