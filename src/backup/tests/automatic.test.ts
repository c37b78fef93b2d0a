import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpOn, storeWithLeads } from '../../../test/support/backups';
import { setClock } from '../../../test/support/clock';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { startMailingServer } from '../../../test/support/mail';
import { allLeads, eventually, startServerOn, startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, scratchStore, storeAt } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { erasePerson } from '../../privacy/erase';
import { loadSettings } from '../../settings/settings';
import { listEvents } from '../../team/queries/audit';
import { runBackupJob } from '../automatic/job';
import { backupProblems } from '../automatic/problems';
import { nextBackupAt } from '../automatic/schedule';
import { claimBackup, readRuns } from '../queries/runs';
import { restore } from '../restore';

const daysIn = (folder) => readdirSync(folder).map((name) => Number(/-01-(\d\d)T/.exec(name)?.[1]));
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

  test('when backups stop, the last good one stays, and an erased person leaves it by the promised time', async () => {
    const { store, settings, leads } = await storeWithLeads(engine);
    const { folder } = settings.backups;
    for (const day of [1, 2]) await backUpOn(day, store, settings);
    const { backupsExpireAt } = await erasePerson(store, leads[0].fields.email, settings);
    expect(backupsExpireAt).toMatch(/^2030-01-09T01:00/);

    setClock('2030-01-09T00:30Z');
    await runBackupJob(store, settings);
    expect(daysIn(folder)).toEqual([2]);
    const file = join(folder, (await readRuns(store.db)).good.file);
    expect(readFileSync(file).includes(leads[0].fields.email)).toBe(false);
    const restored = await scratchStore();
    await restore(restored, file);
    expect(await allLeads(restored)).toMatchObject([{ id: leads[1].id }]);
    expect(await backupProblems(store.db, settings)).toMatchObject([{ kind: 'missed' }]);
  });
});

test('backups expire, files with other names stay, and a new store spares those of a lost one', async () => {
  const BACKUP_DIR = scratchFolder();
  const lost = await storeWithLeads('sqlite', { BACKUP_DIR, BACKUP_KEEP_DAYS: '3' });
  for (const name of ['mine-01-31T.db', 'xdr-site-2029-01-30T000000.000Z.db.abc123.partial'])
    writeFileSync(join(BACKUP_DIR, name), '');
  for (const day of [1, 3, 5]) await backUpOn(day, lost.store, lost.settings);
  expect(daysIn(BACKUP_DIR)).toEqual([31, 3, 5]);

  const { store, settings } = await storeWithLeads('sqlite', { BACKUP_DIR, BACKUP_KEEP_DAYS: '3' });
  await backUpOn(20, store, settings);
  expect(daysIn(BACKUP_DIR)).toEqual([31, 3, 5, 20]);
  await backUpOn(24, store, settings);
  expect(daysIn(BACKUP_DIR)).toEqual([31, 24]);
});

test('the next backup is due by the earlier ones, whatever became of the server or its clock', async () => {
  const { store, settings } = await storeWithLeads();
  const next = async () => nextBackupAt(await readRuns(store.db), settings.backups).slice(0, 13);
  await backUpOn(10, store, settings);
  expect(await next()).toBe('2030-01-10T01');
  await backUpOn(11, store, settings);
  expect(await next()).toBe('2030-01-12T00');

  setClock('2030-01-12T00:00Z');
  await claimBackup(store, settings.backups, () => true);
  expect(await claimBackup(store, settings.backups, () => true)).toBeUndefined();
  setClock('2030-01-12T00:05Z');
  expect(await backupProblems(store.db, settings)).toMatchObject([{ kind: 'failed', text: expect.stringContaining("server stopped") }]);
  expect(await next()).toBe('2030-01-12T01');

  setClock('2029-06-01T00:00Z');
  expect(await next()).toBe('2029-06-01T00');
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

test('with BACKUP_DIR=off the desk takes none, and erasure promises no date', async () => {
  const server = await startTestServer({ BACKUP_DIR: 'off' });
  expect(await deskApi(server, 'backups')).toMatchObject({ automatic: null });
  expect(await deskApi(server, 'backups', {})).toMatchObject({ status: 409 });
  expect(await deskApi(server, 'erase', { email: 'asha@example.com' })).not.toHaveProperty('backupsExpireAt');
});

const bucket = { BACKUP_S3_URL: 'https://s3.example.com/b', BACKUP_S3_KEY_ID: 'id', BACKUP_S3_SECRET: 'hush' };
const whole = { ...bucket, BACKUP_AGE_RECIPIENT: `age1${'q'.repeat(58)}` };

test.for([
  [bucket, 'set BACKUP_AGE_RECIPIENT too'],
  [{ ...bucket, BACKUP_AGE_RECIPIENT: 'AGE-SECRET-KEY-1HUSH' }, /is the private key(?!.*HUSH)/s],
  [{ ...whole, BACKUP_S3_URL: 'https://id:hush@s3.example.com/b' }, /address alone(?!.*hush)/],
  [{ ...whole, BACKUP_S3_URL: 's3://b' }, 'begins with http'],
  [{ ...whole, BACKUP_DIR: 'off' }, 'nothing to copy'],
])('the server does not start with %o', ([env, message]) => expect(() => loadSettings(env)).toThrow(message));
