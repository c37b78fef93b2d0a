import { readdir, readFile } from 'node:fs/promises';
import { parse } from 'yaml';

/** The documents and media of `e2e/fixtures/`, which has the layout of `content/`. */
export async function fixtureDocuments() {
  const files = (await readdir('e2e/fixtures', { recursive: true })).filter((file) => /\w\.\w+$/.test(file));
  const documents = files.map(async (file) => [
    file,
    await readFile(`e2e/fixtures/${file}`, file.startsWith('media/') ? null : 'utf8'),
  ]);
  // The fixture articles use their own tag, so that they do not depend on the shipped tags.
  const { tags } = parse(await readFile('content/tags.yaml', 'utf8'));
  return { ...Object.fromEntries(await Promise.all(documents)), 'tags.yaml': { tags: [...tags, 'Fixture'] } };
}
