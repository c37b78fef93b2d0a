import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readContentFolder } from './content-folder';

test('a file that is not UTF-8 is left out, and its fault says how to save it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'xdr-site-content-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'brand.yaml'), '\uFEFF# हिंदी\n');
  writeFileSync(join(folder, 'redirects.csv'), 'from,to\n/café,/new\n', 'latin1');
  writeFileSync(join(folder, 'tags.yaml'), 'tags: [XDR]\n', 'utf16le');

  const { sources, faults } = await readContentFolder(folder);
  expect(sources).toEqual({ 'brand.yaml': { '#': { '': 'हिंदी' } } });
  expect(Object.fromEntries(faults.map(({ file, message }) => [file, message]))).toEqual({
    'redirects.csv': expect.stringMatching(/^is not UTF-8.*"CSV UTF-8"/),
    'tags.yaml': 'is not UTF-8 text. Save it again with that encoding',
  });
});
