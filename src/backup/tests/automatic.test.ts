import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpAt, storeWithLeads } from '../../../test/support/backups';
import { setClock } from '../../../test/support/clock';
import { deskApi } from '../../../test/support/desk';
import { allLeads, startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchFolder, scratchStore } from '../../../test/support/stores';
import { erasePerson } from '../../privacy/erase';
import { loadSettings } from '../../settings/settings';
import { runBackupJob } from '../automatic/job';
import { backupProblems } from '../automatic/problems';
import { nextBackupAt } from '../automatic/schedule';
import { claimBackup, readRuns } from '../queries/runs';
import { restore } from '../restore';

const daysIn = (folder) => readdirSync(folder).map((name) => Number(/-01-(\d\d)T/.exec(name)?.[1]));
const backUpOn = (day, store, settings) => backUpAt(Date.UTC(2030, 0, day), store, settings);

onEachDatabase((engine) => {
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
  expect(await backupProblems(store.db, settings)).toMatchObject([
    { kind: 'failed', text: expect.stringContaining('server stopped') },
  ]);
  expect(await next()).toBe('2030-01-12T01');

  setClock('2029-06-01T00:00Z');
  expect(await next()).toBe('2029-06-01T00');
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
