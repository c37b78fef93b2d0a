import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { fileOf, folderOf, zipped } from '../../test/support/imports';
import { openFiles } from './files';
import { importers } from './importers';

const site = { 'posts/café.md': 'One', 'posts/a/index.md': 'Two', 'static/नमस्ते.png': 'Three' };
const junk = { '.DS_Store': 'x', 'posts/._café.md': 'x', 'node_modules/a/README.md': 'x' };
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, body]) => [rename(path), body]));

async function read(given, input?) {
  const files = await openFiles(given, input);
  onTestFinished(files.close);
  const contents = [];
  for (const [path, size] of files.sizes) contents.push([path, size, await text(await files.open(path))]);
  return { contents, leftOut: files.leftOut };
}
const readZip = (bytes) => read({ at: fileOf('site.ZIP', bytes) });

/** Changes each record of the zip's directory. */
function patched(zip, change) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 4)) change(zip.subarray(at));
  return zip;
}

test('a folder, its upload, and its zips from macOS and Windows give the same files', async () => {
  const folder = folderOf({ ...site, ...junk });
  const expected = await read({ at: folder });
  expect(expected.contents.map(([path]) => path)).toEqual(Object.keys(site).sort());

  const files = Object.entries({ ...site, ...junk }).map(([path, { length }]) => ({
    path,
    size: length,
    at: join(folder, path),
  }));
  expect(await read({ name: 'site', files })).toEqual(expected);
  expect(await readZip(await zipped(site))).toEqual(expected);

  const fromMac = {
    ...renamed({ ...site, ...junk }, (path) => `site/${path}`.normalize('NFD')),
    '__MACOSX/site/a': 'x',
  };
  expect(await readZip(patched(await zipped(fromMac), (record) => record.writeUInt16LE(8, 8)))).toEqual(expected);
  const fromWindows = Object.entries(site).map(([path, body]) => [path.replaceAll('/', '\\'), Buffer.from(body)]);
  expect(await readZip(zipSync(Object.fromEntries(fromWindows)))).toEqual(expected);
});

test('a zip of one year’s uploads keeps the year', async () => {
  expect((await readZip(await zipped({ '2024/05/a.png': 'a' }))).contents).toEqual([['2024/05/a.png', 1, 'a']]);
});

test('links, and names that lead out of a zip, are named and not read', async () => {
  const folder = folderOf({ 'a.md': 'a' });
  symlinkSync(fileOf('other.md', 'other'), join(folder, 'link.md'));
  const link = { path: 'link.md', why: expect.stringContaining('link') };
  expect(await read({ at: folder })).toEqual({ contents: [['a.md', 1, 'a']], leftOut: [link] });

  const a = Buffer.from('a');
  const zip = zipSync({ 'a.md': a, '../b.md': a, 'link.md': [a, { os: 3, attrs: 0o120777 << 16 }] });
  expect(await readZip(zip)).toEqual({
    contents: [['a.md', 1, 'a']],
    leftOut: [{ path: '../b.md', why: 'Its name leads out of the zip.' }, link],
  });
});

test.each([
  ['is cut short', (zip) => zip.subarray(0, -30)],
  ['has a password', (zip) => patched(zip, (record) => record.writeUInt16LE(1, 8))],
  ['compressed in a way', (zip) => patched(zip, (record) => record.writeUInt16LE(9, 10))],
  ['more than 100 times its size', (zip) => patched(zip, (record) => record.writeUInt32LE(2 ** 30, 24))],
  ['index.md in site.ZIP is damaged', (zip) => patched(zip, (record) => record.writeUInt32LE(1, 24))],
  ['is damaged', (zip) => patched(zip, (record) => record.writeUInt32LE(1, 16))],
])('a zip is refused with "%s"', async (message, spoil) => {
  await expect(readZip(spoil(await zipped(site)))).rejects.toThrow(message);
});

test('a missing path, an empty folder and another kind of archive are named', async () => {
  await expect(read({ at: join(folderOf({}), 'posts') })).rejects.toThrow(/no file or folder at .*posts/);
  await expect(read({ at: folderOf(junk) })).rejects.toThrow('holds no files');
  await expect(read({ at: fileOf('uploads.tar.gz', 'x') }, importers.wordpress.extra)).rejects.toThrow(
    'neither a folder nor a zip',
  );
});
