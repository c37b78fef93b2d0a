import { expect, test } from 'vitest';
import { readSheet, withImported } from './redirect-import';

const sheet = (text, encoding = 'utf8') => readSheet(new Blob([Buffer.from(text, encoding)]));

test.each([
  ['CSV UTF-8', '\uFEFFfrom,to\r\n/café,/new\r\n,\r\n'],
  ['CSV of Windows, with semicolons', 'From;To\r\n/café;/new\r\n', 'latin1'],
  ['Unicode text', '\uFEFFfrom\tto\r\n/café\t/new\r\n', 'utf16le'],
  ['CSV of an old Mac', 'from,to\r/café,/new\r'],
  ['its columns the other way round', 'note,"to","from"\nx,/new,/café\n'],
  ['other headings and more columns', 'sep=,\nOld URL,New URL,Code\n/café,/new,301\n'],
  ['no headings', '/café,/new'],
])('a sheet saved as %s', async (_name, text, encoding) => {
  expect(await sheet(text, encoding)).toEqual([{ from: '/café', to: '/new' }]);
});

test.each([
  ['PK\x03\x04', /workbook/],
  ['', /no row/],
  ['from,to\n"/a,/b\n', /never closed/],
  ['x'.repeat(400_001), /too large/],
])('a file that cannot be imported says why (%#)', async (text, reason) => {
  await expect(sheet(text)).rejects.toThrow(reason);
});

test('an address that is listed already, however it is spelt, gets its new target', () => {
  const imported = [
    { from: 'https://old.example.com/Team/', to: '/about' },
    { from: '/b', to: '/' },
  ];
  expect(withImported([{ from: '/team', to: '/' }], imported)).toEqual({ all: imported, added: 1, changed: 1 });
});
