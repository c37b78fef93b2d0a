import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFileCache } from '../../src/render/file-cache';
import { createRenderer } from '../../src/render/renderer';
import { cacheShipped, describeShippedFault, jobWith } from './release';

// `npm run check-content` validates content/ as a publish would, without building the site.

const folder = mkdtempSync(join(tmpdir(), 'xdr-site-check-'));
try {
  const { sources: shipped, faults, inFile } = await cacheShipped(openFileCache(folder, [], 'check'));
  const release = {
    id: 'check',
    assets: { css: '', script: '/main.js', font: '/font.woff2' },
    assetFiles: {},
  };
  const found = await createRenderer({ release, folder }).check(jobWith(shipped));
  // Links to a file that could not be read would bury its own fault.
  if (faults.length === 0) faults.push(...found.map(inFile));
  console.log(faults.map(describeShippedFault).join('\n') || 'The content has no faults.');
  process.exitCode = Number(faults.length > 0);
} finally {
  rmSync(folder, { recursive: true });
}
