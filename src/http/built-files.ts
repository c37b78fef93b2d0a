import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';
import { contentType } from 'mime-types';

export interface BuiltFile {
  isPage: boolean;
  headers: Record<string, string>;
  identity: Buffer;
  br?: Buffer;
  gzip?: Buffer;
}

/** Reads a built site into memory, by address. It is a few megabytes, and a rebuild cannot disturb a running server. */
export async function readBuiltFiles(folder: string): Promise<Map<string, BuiltFile>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const bytes = new Map<string, Buffer>();
  for (const entry of entries.filter((entry) => entry.isFile())) {
    const file = join(entry.parentPath, entry.name);
    bytes.set(`/${relative(folder, file).replaceAll(sep, '/')}`, await readFile(file));
  }

  const files = new Map<string, BuiltFile>();
  for (const [name, identity] of bytes) {
    if (/\.(br|gz)$/.test(name)) continue;
    const isPage = name.endsWith('/index.html');
    files.set(isPage ? name.slice(0, -'/index.html'.length) || '/' : name, {
      isPage,
      identity,
      br: bytes.get(`${name}.br`),
      gzip: bytes.get(`${name}.gz`),
      headers: {
        'content-type': contentType(extname(name)) || 'application/octet-stream',
        'cache-control': name.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
        etag: `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 22)}"`,
        vary: 'accept-encoding',
      },
    });
  }
  return files;
}
