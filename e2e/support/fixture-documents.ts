import { readdir, readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { readContentFolder } from '../../src/render/content-folder';

/** The documents and media of `e2e/fixtures/`, which has the layout of `content/`. */
export async function fixtureDocuments() {
  const { sources } = await readContentFolder('e2e/fixtures');
  const media = (await readdir('e2e/fixtures/media')).map(async (name) => [
    `media/${name}`,
    await readFile(`e2e/fixtures/media/${name}`),
  ]);
  // The fixture articles use their own tag, so that they do not depend on the shipped tags.
  const { tags } = parse(await readFile('content/tags.yaml', 'utf8'));
  return { ...sources, ...Object.fromEntries(await Promise.all(media)), 'tags.yaml': { tags: [...tags, 'Fixture'] } };
}
