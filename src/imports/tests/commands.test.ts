import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileOf, subscriberSheet } from '../../../test/support/imports';
import { runCli } from '../../../test/support/processes';
import { scratchEnv, storeAt } from '../../../test/support/stores';

const options = ['--list', 'threat-alerts', '--consent', 'Signed up on the old site'];

async function start() {
  const env = await scratchEnv();
  const { db } = await storeAt(env);
  const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
  return { env, rowsOf, run: (...args) => runCli(['import', 'subscribers', ...args, ...options], env) };
}

test('a dry run stores nothing, and a long list is shortened on screen and whole in its file', async () => {
  const { env, rowsOf, run } = await start();
  const sheet = fileOf('list.csv', `${subscriberSheet(3)}${'\nnobody@'.repeat(300)}\nlast@bank.test`);

  const dry = await run(sheet, '--dry-run');
  expect(dry.stdout).toMatch(/Left out \(300\):\n {2}Row 5, .* and 295 more: /);
  expect(dry.stdout).toMatch(/--report FILE.csv[\s\S]*nothing was stored: 4 new subscribers, 300 rows left out.\n$/);
  for (const table of ['subscribers', 'imports', 'audit_events']) expect(await rowsOf(table)).toEqual([]);

  const real = await run(sheet, '--report', 'whole.csv');
  expect(real).toMatchObject({ code: 0, stdout: expect.stringContaining('Finished: 4 new subscribers') });
  expect(readFileSync(join(env.DATA_DIR, 'whole.csv'), 'utf8').match(/^Left out,Row \d+,/gm)).toHaveLength(300);
  expect(await rowsOf('audit_events')).toMatchObject([{ action: 'import-started', via: 'command' }]);
  expect(await rowsOf('imports')).toMatchObject([{ state: 'done', name: 'list.csv', sheet_columns: null }]);
});

test('--column corrects a column, and a refusal shows the columns and fails', async () => {
  const { rowsOf, run } = await start();
  const sheet = fileOf('list.csv', 'Email,Work\nhome@bank.test,work@bank.test');
  expect(await run(sheet, '--column', 'email=Office')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Columns, which'),
    stderr: expect.stringContaining('has no column "Office"'),
  });
  expect((await run(sheet, '--report', sheet)).stderr).toContain('would overwrite');

  await run(sheet, '--column', 'email=Work');
  expect(await rowsOf('subscribers')).toMatchObject([{ email_key: 'work@bank.test' }]);
});
