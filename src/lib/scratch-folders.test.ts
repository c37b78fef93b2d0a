import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/stores';
import { removeAbandonedFolders } from './scratch-folders';

test('only our own folders are removed, and only when nothing has touched them for minutes', async () => {
  const parent = scratchFolder();
  const minutesOld = { 'xdr-site-upload-killed': 6, 'xdr-site-upload-active': 1, 'xdr-site-upload-of-theirs': 60 };
  for (const [name, minutes] of Object.entries(minutesOld)) {
    mkdirSync(join(parent, name));
    utimesSync(join(parent, name), new Date(), new Date(Date.now() - minutes * 60_000));
  }
  await removeAbandonedFolders(parent);
  expect(readdirSync(parent).sort()).toEqual(['xdr-site-upload-active', 'xdr-site-upload-of-theirs']);
});
