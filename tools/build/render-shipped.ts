import type { Fault } from '../../src/content/fault';
import { compressBest } from '../../src/publishing/best-compression';
import { brotliName, findCached } from '../../src/render/file-cache';
import { rendererProcess } from '../../src/render/renderer-process';
import { openSiteDatabase } from '../../src/render/site-database';
import { type Release, siteFolder } from '../../src/render/snapshot';
import { readSnapshot } from '../../src/render/snapshot-rows';
import { jobWith } from './release';

/** Renders the shipped site into a build, and does at once all that a server would leave until someone asks. */
export async function renderShipped(build: string, { id, assets, assetFiles, shipped }: Release): Promise<Fault[]> {
  const folder = siteFolder(build);
  const renderer = rendererProcess(build, { release: { id, assets, assetFiles }, folder });
  const database = openSiteDatabase(folder);
  try {
    const faults = await renderer.commit(jobWith(shipped), { head: null, base: 0 });
    const files = [...(readSnapshot(database)?.snapshot.files.values() ?? [])];
    async function draw() {
      for (const { name, onDemand } of files) if (onDemand) await renderer.draw(name);
    }
    async function compress() {
      for (const { name, compressed } of files)
        if (compressed && !findCached([folder], brotliName(name)))
          await compressBest(folder, name, database.get(name) as Buffer);
    }
    await Promise.all([draw(), compress()]);
    return faults;
  } finally {
    await renderer.close();
    // Without a write-ahead log, the file can be read where nothing can be written, as in an installed package.
    database.db.pragma('journal_mode = delete');
    database.db.close();
  }
}
