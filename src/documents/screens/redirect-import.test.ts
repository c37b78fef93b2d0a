import { expect, test } from 'vitest';
import { limits } from '../../content/limits';
import { readSheet, withImported } from './redirect-import';

const sheet = (content) => readSheet(new File([content], 'old.csv'));

test.each([
  ['CSV UTF-8', '\uFEFFfrom,to\r\n/café,/new\r\n,\r\n'],
  ['CSV with semicolons', 'From;To\r\n/café;/new\r\n'],
  ['text with tabs', '\uFEFFfrom\tto\r\n/café\t/new\r\n'],
  ['CSV of an old Mac', 'from,to\r/café,/new\r'],
  ['its columns the other way round', 'note,"to","from"\nx,/new,/café\n'],
  ['other headings and more columns', 'sep=,\nOld URL,New URL,Code\n/café,/new,301\n'],
  ['no headings', '/café,/new'],
  ['a title above other headings', 'Redirect map,,\n,,\nOld URL,New URL,Notes\n/café,/new,checked\n'],
  ['a semicolon inside a quoted heading', '"Old; as it was",New\n/café,/new\n'],
  ['a comma inside a note', 'Old;New;Notes\n/café;/new;moved, from the blog\n'],
])('a sheet saved as %s', async (_name, text) => {
  expect(await sheet(text)).toEqual([{ from: '/café', to: '/new' }]);
});

const hindi = 'from,to\r\n/हिंदी,/hi\r\n/संपर्क,/hi/contact\r\n';

test('a sheet of Hindi addresses is read as it was typed', async () => {
  expect((await sheet(hindi)).map(({ from }) => from)).toEqual(['/हिंदी', '/संपर्क']);
});

test.each([
  ['Hindi with one stray byte', Buffer.concat([Buffer.from(hindi), Buffer.from('/caf\xe9,/new\r\n', 'latin1')])],
  ['Windows-1252', Buffer.from('From;To\r\n/café;/new\r\n', 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${hindi}`, 'utf16le')],
  ['UTF-16 without a byte order mark', Buffer.from('from,to\r\n/old,/new\r\n', 'utf16le')],
])('a sheet in %s is refused, with how to save it', async (_name, bytes) => {
  await expect(sheet(bytes)).rejects.toThrow(/^Nothing was imported. old.csv is not UTF-8.*"CSV UTF-8"/);
});

test.each([
  ['PK\x03\x04', /workbook/],
  ['', /no row/],
  ['from,to\n"/a,/b\n', /never closed/],
  ['x'.repeat(limits.fileBytes + 1), /too large/],
  ['/a,/b\n'.repeat(2 * limits.redirects), /more than 50,000 redirects/],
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
