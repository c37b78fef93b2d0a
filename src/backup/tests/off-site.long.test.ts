import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { backUpAt, storeWithLeads } from '../../../test/support/backups';
import { hasS3Server, startBucket } from '../../../test/support/bucket';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { startEditor } from '../../../test/support/editor';
import { runCli } from '../../../test/support/processes';
import { pdf } from '../../../test/support/resumes';
import { allLeads, eventually } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, demoRequest, postLead } from '../../../test/support/submissions';
import { readResume } from '../../leads/queries/read';
import { erasePerson } from '../../privacy/erase';
import { loadSettings } from '../../settings/settings';
import { listUsers } from '../../team/queries/users';
import { runBackupJob } from '../automatic/job';
import { copiesAmong } from '../automatic/names';
import { backupProblems } from '../automatic/problems';

const copied = (server, count) =>
  eventually(async () => {
    const { recent } = (await deskApi(server, 'backups')).automatic;
    expect(recent.filter(({ isCopied }) => isCopied)).toHaveLength(count);
  });

describe.skipIf(!hasS3Server)(hasS3Server ? 'with a bucket' : 'with a bucket (needs rclone 1.65)', () => {
  onEachDatabase((engine) => {
    test('the machine is lost, and a new one gets its leads, pages, pictures and people from the bucket', async () => {
      const bucket = await startBucket();
      const { server, asha, visit } = await startEditor(engine, bucket.env);
      await copied(server, 1);
      const resume = pdf(300_000, 1);
      const { id } = await postLead(server.url, application(new File([resume], 'cv.pdf')));
      await postLead(server.url, demoRequest());
      const png = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } })
        .png()
        .toBuffer();
      const headers = { ...asha.headers, 'content-type': 'application/octet-stream' };
      const upload = await fetch(`${server.desk.url}/api/media/upload?name=team.png`, {
        method: 'POST',
        headers,
        body: png,
      });
      expect(upload.status, server.logLines.join()).toBe(200);
      await asha.create('pages/offer.yaml', fixturePage('/offer', 'Our offer', '/media/team.png'));
      await asha.publish('pages/offer.yaml');
      await asha.edit('pages/offer.yaml', (text) => text.replace('Our offer', 'Unpublished words'));

      const everything = async ({ url, store }) => ({
        leads: await allLeads(store),
        resume: await readResume(store.db, id),
        people: await listUsers(store.db),
        drafts: await store.content.selectFrom('drafts').select(['document', 'data']).execute(),
        page: await (await fetch(`${url}/offer`)).text(),
        picture: Buffer.from(await (await fetch(`${url}/media/team.png`)).arrayBuffer()),
      });
      await eventually(async () => expect((await visit('/offer')).text).toContain('Our offer'));
      const before = await everything(server);
      expect(before).toMatchObject({ leads: { length: 2 }, people: { length: 1 }, drafts: { length: 1 } });
      expect((await sharp(before.picture).metadata()).width).toBe(400);
      await deskApi(server, 'backups', {});
      await copied(server, 2);
      await server.close();
      rmSync(server.env.DATA_DIR, { recursive: true });
      for (const name of bucket.names()) expect(readFileSync(join(bucket.folder, name)).includes('SQLite')).toBe(false);

      // The new server starts before anyone restores, and so puts a backup of its empty store in the bucket.
      // So does a first attempt that is then given up.
      const givenUp = await startEditor(engine, bucket.env);
      await copied(givenUp.server, 1);
      await givenUp.server.close();
      const fresh = await startEditor(engine, bucket.env);
      await copied(fresh.server, 1);
      const restored = await runCli(['restore', 'latest', '--identity', bucket.identity], fresh.server.env);
      expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('Leads restored: 2\n') });
      await eventually(async () => expect((await fresh.visit('/offer')).status).toBe(200));
      await copied(fresh.server, 2);
      expect((await deskApi(fresh.server, 'backups')).automatic.good.leads).toBe(2);
      const after = await everything(fresh.server);
      expect(after.resume.equals(resume)).toBe(true);
      expect({ ...after, resume: 0, people: 0 }).toEqual({ ...before, resume: 0, people: 0 });
      expect(after.people.map(({ email, roles }) => ({ email, roles }))).toEqual(
        before.people.map(({ email, roles }) => ({ email, roles })),
      );
    });
  });

  test('a copy restores by name or as a file; a cut one or a wrong key changes nothing', async () => {
    const [bucket, folder] = [await startBucket(), scratchFolder()];
    const [key, cut] = [join(folder, 'key.txt'), join(folder, 'cut.age')];
    const BACKUP_AGE_RECIPIENT = /age1\w+/.exec((await runCli(['backups', 'key', key], {})).stdout)[0];
    expect((await runCli(['backups', 'key', key], {})).code).toBe(1);
    const { env } = await storeWithLeads('sqlite', { ...bucket.env, BACKUP_AGE_RECIPIENT });
    expect((await runCli(['backups', 'run'], env)).stdout).toContain('Copied to');
    const [name] = bucket.names();
    const file = join(bucket.folder, name);
    // It is cut between two of age's chunks, where every byte that is left is valid.
    const whole = readFileSync(file);
    writeFileSync(cut, whole.subarray(0, whole.indexOf('\n', whole.indexOf('\n---') + 1) + 17 + 2 * 65_552));

    const target = { ...(await scratchEnv()), ...bucket.env, TMPDIR: scratchFolder() };
    const store = await storeAt(target);
    for (const [args, message] of [
      [[file], 'Add --identity'],
      [[name, '-i', bucket.identity], 'encrypted for another key'],
      [[cut, '-i', key], 'cut short or damaged'],
      [[file, '-i', cut], 'not a private key'],
      [['none.db.age', '-i', key], '404'],
    ]) {
      const failure = { code: 1, stderr: expect.stringContaining(message) };
      expect(await runCli(['restore', ...args], target)).toMatchObject(failure);
    }
    expect([await allLeads(store), readdirSync(target.TMPDIR)]).toEqual([[], []]);

    const [address] = /http\S+/.exec((await runCli(['backups', 'list'], target)).stdout);
    expect((await runCli(['restore', address, '-i', key], target)).stdout).toBe('Leads restored: 2\n');
    expect((await runCli(['restore', file, '-i', key], await scratchEnv())).stdout).toBe('Leads restored: 2\n');
  });

  test('copies expire, a refused one is reported and sent later, and the last loses an erased person', async () => {
    const bucket = await startBucket();
    const { env, store, settings, leads } = await storeWithLeads('sqlite', bucket.env);
    const [now, day] = [Date.now(), 24 * 60 * 60_000];
    const ages = () =>
      bucket.names().map((name) => Math.round((now - Date.parse(copiesAmong([{ name }])[0].takenAt)) / day));
    const runJob = (more = {}) => runBackupJob(store, loadSettings({ ...env, ...more }));
    // The bucket refuses a request from another day, so each backup is copied once the clock is right again.
    for (const age of [20, 12, 9]) {
      await backUpAt(now - age * day, store, settings);
      vi.useRealTimers();
      await runJob({ BACKUP_KEEP_DAYS: '15' });
    }
    expect(ages()).toEqual([12, 9]);
    await runJob({ BACKUP_S3_SECRET: 'mistyped' });
    const refused = { kind: 'off-site', text: expect.stringContaining('403 (SignatureDoesNotMatch)') };
    expect(await backupProblems(store.db, settings)).toMatchObject([{ kind: 'missed' }, refused]);
    await runJob();
    expect(ages()).toEqual([9]);
    expect(await backupProblems(store.db, settings)).toMatchObject([{ kind: 'missed' }]);

    await erasePerson(store, leads[0].fields.email, settings);
    await runJob();
    expect(bucket.names()).toEqual([expect.stringContaining('-erased-')]);
    const args = ['restore', join(bucket.folder, bucket.names()[0]), '-i', bucket.identity];
    expect((await runCli(args, await scratchEnv())).stdout).toBe('Leads restored: 1\n');
  });
});
