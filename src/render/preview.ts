import { brotliDecompressSync } from 'node:zlib';
import { decodeAddress, splitAddress } from '../content/addresses';
import { required, type ValueCache } from './job';
import { askedAt, renderAsked } from './query-pages';
import type { Snapshot, SnapshotFile } from './snapshot';

/** What a draft of the site has at one address. `text` is missing for a file that is in the cache's folder. */
export interface Previewed {
  file?: SnapshotFile;
  text?: string;
}

/** Keeps a page's links and pictures inside the preview. */
function within(root: string, html: string, { files, subpages }: Omit<Snapshot, 'head'>): string {
  const inside = (address: string) => {
    const path = decodeAddress(splitAddress(address).path);
    return !path.startsWith('/assets/') && (files.has(path) || subpages.has(path)) ? root + address : address;
  };
  return html
    .replace(/(?<=\s(?:href|src)=")\/[^"]*/g, inside)
    .replace(/(?<=\s(?:image)?srcset=")[^"]*/gi, (candidates) => candidates.replace(/\/[^\s,]*/g, inside));
}

export function previewOf(
  snapshot: Omit<Snapshot, 'head'> | undefined,
  cache: ValueCache,
  address: string,
  root: string,
): Previewed {
  const asked = snapshot && askedAt(snapshot, address, '');
  const file = address.startsWith('/assets/') ? undefined : snapshot?.files.get(asked?.path ?? address);
  if (!snapshot || !file?.compressed) return { file };
  const text = asked ? renderAsked(snapshot, asked) : `${brotliDecompressSync(required(cache.get(file.name)))}`;
  return { file, text: file.policy ? within(root, text, snapshot) : text };
}
