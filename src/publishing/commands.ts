import { statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { documentPath } from '../content/document-name';
import { ContentError } from '../content/fault';
import { withScratchFolder } from '../lib/scratch-folders';
import { counted } from '../lib/wording';
import { buildFolder } from '../render/build-folder';
import { readContentFolder } from '../render/content-folder';
import { writeDocumentFile } from '../render/document-files';
import type { ImportedMedia } from '../render/media/import-media';
import { type Changes, isMedia, mediaHash } from '../render/snapshot';
import { commandLine, recordEdit } from '../team/queries/audit';
import { withDates } from './article-dates';
import { siteOf } from './built-site';
import { factsForRow, newRow, storeMedia } from './media-files';
import { withPins } from './pins';
import { mediaBytes, readPublished } from './published';
import { checkEdits, openInstallation, publishEdits, realEdits } from './publishing';
import { putInLibrary } from './queries/media';
import { importingTo } from './uploads';

const exportContent = (folder: string, { shipped }: { shipped?: boolean }) =>
  withStore(async (store, { dataDir }) => {
    const { build, release } = await openInstallation(dataDir);
    const sources = shipped ? release.shipped : (await readPublished(store, release)).sources;
    for (const [file, data] of Object.entries(sources)) {
      const hash = isMedia(file) && mediaHash(sources, file);
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), hash ? await mediaBytes(store, build, hash) : writeDocumentFile(file, data));
      // The folder may hold the same article as plain Markdown, and could not be imported with both.
      if (file.endsWith('.mdx')) await rm(join(folder, file.slice(0, -1)), { force: true });
    }
    console.log(`Wrote ${Object.keys(sources).length} files to ${folder}.`);
  });

function list(heading: string, files: string[]): void {
  console.log(files.length ? printable([heading, ...files].join('\n  ')) : 'Nothing differs from what is published.');
}

/** Publishes the edits, or with `dryRun` only checks them. */
const apply = (given: Changes, dryRun = false, media = new Map<string, ImportedMedia>(), cacheFolder = '') =>
  withStore(async (store, settings) => {
    const { dataDir, timeZone } = settings;
    const site = {
      ...(await openInstallation(dataDir, undefined, settings)),
      mediaFolders: media.size ? [cacheFolder] : [],
    };
    const published = await readPublished(store, site.release);
    const edits = withPins(withDates(given, published.sources, timeZone), published.sources);
    const unknown = Object.keys(edits).filter(
      (file) =>
        edits[file] === null && !Object.hasOwn(published.sources, file) && !Object.hasOwn(published.library, file),
    );
    if (unknown.length)
      throw new Error(`Nothing is published as ${unknown.join(', ')}. "content export" shows the names.`);

    const changed = realEdits(edits, published);
    const newMedia = [...media].filter(([file]) => Object.hasOwn(changed, file));
    if (dryRun) {
      const faults = await checkEdits(site, published, changed, store);
      if (faults.length) throw new ContentError(faults);
      return list('No faults. These would be published:', Object.keys(changed));
    }

    const files = await publishEdits(site, store, 'command line', edits, async (trx, { length }) => {
      // Media is stored in the same transaction as the documents, so that a failed publish leaves none behind.
      for (const [, imported] of newMedia) await storeMedia({ content: trx }, cacheFolder, imported);
      await recordEdit(store, trx, commandLine, 'published', counted(length, 'file'));
    });
    list('Published:', files);
    // The revisions are committed, so this must not fail the command. A server renders them if its pages are behind.
    if (files.length)
      await siteOf(site)
        .refresh(store)
        .catch(() => {});
    for (const [file, imported] of newMedia)
      await putInLibrary(store.content, newRow(file, imported), factsForRow(imported));
  });

async function importContent(folder: string, { dryRun }: { dryRun?: boolean }): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);
  return withScratchFolder('import', async (cacheFolder) => {
    const { sources, media, faults, inFile } = await readContentFolder(folder, importingTo(buildFolder(), cacheFolder));
    if (faults.length) throw new ContentError(faults);
    if (Object.keys(sources).length === 0) throw new Error(`${folder} holds no documents.`);
    await apply(sources, dryRun, media, cacheFolder).catch((error) => {
      throw error instanceof ContentError ? new ContentError(error.faults.map(inFile)) : error;
    });
  });
}

export function addContentCommands(program: Command): void {
  const content = program.command('content').description("read and publish the site's documents as files");
  content
    .command('export')
    .description('write every published document and its media')
    .argument('<dir>')
    .option('--shipped', "write this release's own files instead")
    .action(exportContent);
  content
    .command('import')
    .description('check and publish the documents in a folder, all or none, and leave the others alone')
    .argument('<dir>')
    .option('--dry-run', 'check them, and publish nothing')
    .action(importContent);
  content
    .command('remove')
    .description('take documents off the site, unless something still links to them')
    .argument('<files...>', 'as in an export, such as pages/webinar.yaml')
    .option('--dry-run', 'check, and remove nothing')
    .action((files: string[], { dryRun }) =>
      apply(Object.fromEntries(files.map((file) => [documentPath(file), null])), dryRun),
    );
}
