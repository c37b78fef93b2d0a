import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';

/** Files by their path below `content/`. Anything but text or bytes is written as YAML. */
export type Documents = Record<string, unknown>;

export const asText = (document) =>
  typeof document === 'string' || Buffer.isBuffer(document) ? document : stringify(document);

/** Writes the documents to a new folder inside `parent`, and returns that folder. */
export async function writeDocuments(parent: string, documents: Documents) {
  const folder = await mkdtemp(join(parent, 'documents-'));
  for (const [file, document] of Object.entries(documents)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), asText(document));
  }
  return folder;
}

/** The smallest page that can be published: a heading and one link. */
export const fixturePage = (path: string, title = 'A fixture', href = '/') => ({
  path,
  title,
  description: 'A page for tests.',
  blocks: [{ type: 'hero', title, actions: [{ label: 'Onward', href }] }],
});

/** A block's sample, with its empty picture and video fields filled in. */
export const withPictures = (sample) =>
  JSON.parse(
    JSON.stringify(sample)
      .replace(/"(src|logo)":""/g, '"$1":"/media/fixture-cover.png"')
      .replace('"url":""', '"url":"https://vimeo.com/1234"')
      .replaceAll('"alt":""', '"alt":"A fixture"'),
  );
