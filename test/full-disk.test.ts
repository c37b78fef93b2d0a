import { mkdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { describeFullDisk } from '../src/lib/full-disk';
import { taskRunner } from '../src/render/run-program';
import { scratchEnv, scratchFolder, storeAt } from './support/stores';

const told = (work) => work.then(() => 'It succeeded.', describeFullDisk);
const isFull = /^The server's disk is full, so nothing was saved/;

test.runIf(process.platform === 'linux')('a full disk is named, in this process and in a child', async () => {
  expect(await told(writeFile('/dev/full', 'a'))).toMatch(isFull);

  const build = scratchFolder();
  mkdirSync(join(build, 'cli'));
  writeFileSync(join(build, 'cli/write.js'), `process.on('message', ({ to }) => require('fs').writeFileSync(to, 'a'))`);
  const write = taskRunner(build, 'write');
  expect(await told(write({ to: '/dev/full' }, 10_000))).toMatch(isFull);
  expect(await told(write({ to: build }, 10_000))).toBeUndefined();
});

test("a full disk is named when SQLite's thread meets it", async () => {
  const { content } = await storeAt(await scratchEnv());
  await sql`pragma max_page_count = 1`.execute(content);
  expect(await told(sql`create table filler as select zeroblob(1000000)`.execute(content))).toMatch(isFull);
});

test.each([{ code: '53100' }, { errno: -constants.errno.EDQUOT }])('%o is a full disk, even as a cause', (fields) => {
  expect(describeFullDisk(new Error('Outer', { cause: Object.assign(new Error('Inner'), fields) }))).toMatch(isFull);
});
