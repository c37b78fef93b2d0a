import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUpAt, storeWithLeads } from '../../../test/support/backups';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { startMailingServer } from '../../../test/support/mail';
import { allLeads, eventually, startServerOn } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, scratchStore, storeAt } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { listEvents } from '../../team/queries/audit';
import { backupProblems } from '../automatic/problems';
import { freeBytes, reservedBytes, roomCheck } from '../automatic/room';
import { backUp } from '../backup';
import { restore } from '../restore';

const good = (server) => eventually(async () => (await deskApi(server, 'backups')).automatic.good.at);

onEachDatabase((engine) => {
  test('two instances take one backup, and the one without the file still gives a download', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const folders = [scratchFolder(), scratchFolder()];
    const servers = await Promise.all(folders.map((BACKUP_DIR) => startServerOn({ ...env, BACKUP_DIR })));
    await good(servers[0]);
    const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
    expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);

    const other = servers[files[0].startsWith(folders[0]) ? 1 : 0];
    const { id } = await postLead(other.url, demoRequest());
    const { bytes, headers } = await askDesk(other, '/api/backups/download', signedIn(other));
    expect(headers['content-length']).toBe(`${bytes.length}`);
    const [file, restored] = [join(scratchFolder(), 'download.db'), await scratchStore()];
    writeFileSync(file, bytes);
    await restore(restored, file);
    expect(await allLeads(restored)).toMatchObject([{ id }]);
    expect(await listEvents(store.db, { action: 'backup-downloaded' }, { limit: 5 })).toHaveLength(1);
  });
});

test('a failure is logged, mailed, counted and put on Today, until a backup succeeds', async () => {
  const blocked = join(scratchFolder(), 'disk');
  writeFileSync(blocked, '');
  const METRICS_TOKEN = 'for-prometheus-only';
  const { server, smtp } = await startMailingServer('sqlite', { BACKUP_DIR: join(blocked, 'backups'), METRICS_TOKEN });
  await eventually(() => expect(server.logLines.join()).toContain('The last backup failed'));
  await eventually(() => expect(smtp.received).toMatchObject([{ subject: expect.stringContaining('backup failed') }]));
  const shown = async () => [
    JSON.stringify(await deskApi(server, 'today/tasks')).includes('The last backup failed'),
    /^xdr_backup_alert\{kind="failed"\} (\d)/m.exec(
      (await askDesk(server, '/metrics', { authorization: `Bearer ${METRICS_TOKEN}` })).text,
    )[1],
  ];
  expect(await shown()).toEqual([true, '1']);

  rmSync(blocked);
  mkdirSync(blocked);
  const clicks = await Promise.all([1, 2].map(() => deskApi(server, 'backups', {})));
  expect(clicks.map(({ isStarted }) => isStarted).sort()).toEqual([false, true]);
  await good(server);
  expect(await shown()).toEqual([false, '0']);
});

/** Mounting needs root, or the like. */
function smallDisk(megabytes) {
  const folder = scratchFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]).status !== 0) return;
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  return folder;
}

test('on a filling disk, backups give way to leads: they stop, do not start, and go oldest first', async ({ skip }) => {
  const DATA_DIR = smallDisk(280) ?? skip('it cannot mount a small disk');
  const { env, store, settings } = await storeWithLeads('sqlite', { DATA_DIR });
  const { folder } = settings.backups;
  for (const hours of [3, 2, 1]) await backUpAt(Date.now() - hours * 3_600_000, store, settings);
  vi.useRealTimers();
  const names = readdirSync(folder);
  const leaveFree = (bytes) => appendFileSync(join(DATA_DIR, 'filler'), Buffer.alloc(freeBytes(DATA_DIR) - bytes));

  const beforeEachPage = roomCheck(settings, folder);
  leaveFree(reservedBytes(settings) - 4 * 2 ** 20);
  await expect(backUp(settings, join(folder, 'late.db'), { beforeEachPage })).rejects.toThrow('was stopped');
  await backUpAt(Date.now(), store, settings);
  expect(readdirSync(folder)).toEqual(names);
  const noRoom = { kind: 'failed', text: expect.stringMatching(/needs about .* kept for leads/) };
  expect(await backupProblems(store.db, settings)).toMatchObject([noRoom, { kind: 'disk' }]);

  const server = await startServerOn({ ...env, BACKUP_DIR: folder });
  await eventually(() => expect(server.logLines.join()).toContain('disk is filling up'));
  expect(readdirSync(folder)).toEqual(names.slice(-1));
  expect(await postLead(server.url, demoRequest())).toMatchObject({ status: 201 });
});
