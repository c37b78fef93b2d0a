import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFileCache } from '../../src/render/file-cache';
import { makeSnapshot } from '../../src/render/make-snapshot';
import { cacheShipped, describeShippedFault } from './release';

// `npm run check-content` validates content/ as a publish would, without building the site.

const folder = mkdtempSync(join(tmpdir(), 'xdr-site-check-'));
try {
  const { sources: shipped, faults, inFile } = await cacheShipped(openFileCache(folder, [], 'check'));
  const release = {
    id: 'check',
    shipped,
    shippedHashes: {},
    assets: { css: '', script: '/main.js', font: '/font.woff2' },
    assetFiles: {},
  };
  const result = await makeSnapshot({ release, changes: {}, folder, otherFolders: [], now: Date.now(), mode: 'check' });
  // Links to a file that could not be read would bury its own fault.
  if (faults.length === 0) faults.push(...result.faults.map(inFile));
  console.log(faults.map(describeShippedFault).join('\n') || 'The content has no faults.');
  process.exitCode = Number(faults.length > 0);
} finally {
  rmSync(folder, { recursive: true });
}
