import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openFileCache } from '../../src/render/file-cache';
import { releaseFile, siteFolder } from '../../src/render/snapshot';
import { sourceStamp } from '../../src/setup/build-stamp.js';
import { bundleCli } from './bundle-cli';
import { buildDesk } from './desk';
import { cacheBrowserFiles, cacheShipped, describeShippedFault } from './release';
import { renderShipped } from './render-shipped';

process.env.NODE_ENV = 'production';

/** Waits for both even if one fails, so that nothing is still writing when the folder is removed. */
const both = <A, B>(...work: [Promise<A>, Promise<B>]) => Promise.allSettled(work).then(() => Promise.all(work));

/** Builds into the folder `build`, and returns a message for each fault in the documents. */
async function buildIn(build: string): Promise<string[]> {
  const id = sourceStamp();
  const folder = siteFolder(build);
  const cache = openFileCache(folder, [], id);
  const { sources: shipped, hashes: shippedHashes, faults, inFile } = await cacheShipped(cache);
  if (faults.length) return faults.map(describeShippedFault);

  const [browserFiles] = await both(cacheBrowserFiles(cache), bundleCli(join(build, 'cli')));
  const release = { id, ...browserFiles, shipped, shippedHashes };
  const [found] = await both(renderShipped(build, release), buildDesk(join(build, 'desk')));
  if (found.length === 0) {
    await writeFile(releaseFile(build), JSON.stringify(release));
    await writeFile(join(build, 'stamp'), id);
  }
  return found.map(inFile).map(describeShippedFault);
}

// Build in a separate folder and swap it in afterwards, so that any failure leaves the working build in place.
const [next, previous] = ['.build-next', '.build-last'];
const clear = () => Promise.all([next, previous].map((folder) => rm(folder, { recursive: true, force: true })));
await clear();
try {
  const faults = await buildIn(next);
  if (faults.length) console.error(`The content needs mending:\n${faults.join('\n')}`);
  if (existsSync(join(next, 'stamp'))) {
    if (existsSync('build')) await rename('build', previous);
    await rename(next, 'build');
    console.log('Built the site in build/.');
  } else {
    process.exitCode = 1;
  }
} finally {
  await clear();
}
