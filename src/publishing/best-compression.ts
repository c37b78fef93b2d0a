import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import { bestBrotli } from '../lib/brotli';
import { brotliName, cachedFile, writeAtomic } from '../render/file-cache';

/** A page that is edited again within this time is never worth the work. */
const delayMs = 500;

/** Gives a text that the renderer compressed in a hurry its smallest form, in the folder's cache. */
export async function compressBest(folder: string, name: string, quick: Buffer): Promise<void> {
  const best = await bestBrotli(await promisify(brotliDecompress)(quick));
  await writeAtomic(cachedFile(folder, brotliName(name)), best);
}

/** Creates a queue that works on one name at a time, in the background. A failure only leaves a page a little larger. */
export function inBackground(work: (name: string) => Promise<void>) {
  const waiting = new Set<string>();
  async function drain() {
    await setTimeout(delayMs, undefined, { ref: false });
    for (const name of waiting) {
      await work(name).catch(() => {});
      // This timer lets the process end, so a server that has stopped does not work through the rest.
      await setTimeout(0, undefined, { ref: false });
      waiting.delete(name);
    }
  }
  return (name: string): void => {
    if (waiting.size === 0) drain();
    waiting.add(name);
  };
}
