import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { erasePerson } from '../src/privacy/erase';
import { isOutage } from '../src/store/outages';
import { signInAs } from './support/desk';
import { pgbouncerProgram, startPgbouncer } from './support/pgbouncer';
import { runCli } from './support/processes';
import { startRelay } from './support/relay';
import { cluster } from './support/scratch-database';
import { allLeads, eventually, startServerOn, startTestServer, startTestZoho } from './support/server';
import { scratchEnv, scratchFolder, storeAt } from './support/stores';
import { demoRequest, postLead } from './support/submissions';

async function pooled(settings = {}) {
  const direct = await scratchEnv('postgres');
  const { url, certificate } = await startPgbouncer(direct.DATABASE_URL, settings);
  return { direct, certificate, env: { ...direct, DATABASE_URL: url } };
}

async function connectTo(url) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.skipIf(!cluster || !existsSync(pgbouncerProgram))('behind PgBouncer (.ci/run installs it)', () => {
  test('leads, the shared cap, sign-in, backup and erasure work, and leave nothing on any connection', async () => {
    const size = 4;
    const [{ env }, zoho] = [await pooled({ default_pool_size: size }), await startTestZoho()];
    const settings = { ...env, ...zoho.env, LEADS_PER_MINUTE: '6' };
    const servers = [await startTestServer(settings), await startTestServer(settings)];
    const statuses = [];
    for (let count = 0; count < 8; count++) {
      statuses.push((await postLead(servers[count % 2].url, demoRequest({ email: `v${count}@bank.test` }))).status);
    }
    expect(statuses).toEqual([...Array(6).fill(201), 429, 429]);

    const admin = await signInAs(servers[0], ['admin']);
    expect((await admin.api('leads/total?view=leads')).status).toBe(200);
    const backup = join(env.DATA_DIR, 'backup.db');
    expect((await runCli(['backup', backup], env)).code).toBe(0);
    const erasure = await erasePerson(servers[0].store, 'v0@bank.test', { dataDir: env.DATA_DIR });
    expect([erasure.leads, erasure.unscrubbed]).toEqual([1, undefined]);
    expect((await runCli(['restore', backup], env)).code).toBe(0);
    expect(await servers[0].leads()).toHaveLength(5);
    for (const server of servers) await server.close();

    // Open transactions, so that each holds another of the pool's connections.
    for (let count = 0; count < size; count++) {
      const other = await connectTo(env.DATABASE_URL);
      await other.query('begin');
      const left = await other.query(`
        select name from pg_settings where source = 'session' and name <> all ('{client_encoding,application_name}')
        union all select name from pg_prepared_statements
        union all select name from pg_cursors where name <> ''
        union all select locktype from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()`);
      expect(left.rows).toEqual([]);
    }
  });

  test('an erasure gives up on a table that another program holds', async () => {
    const { env, direct } = await pooled();
    const store = await storeAt(env);
    const reader = await connectTo(direct.DATABASE_URL);
    await reader.query('begin; lock table notes in access share mode');

    const { unscrubbed } = await erasePerson(store, 'asha@bank.test', { dataDir: env.DATA_DIR }, 1000);
    expect(unscrubbed).toContain('still reading');
  });

  test('a wrong password, user or database stops the start', async () => {
    const { env } = await pooled();
    for (const [wrong, message] of [
      [{ password: 'wrong' }, 'authentication failed'],
      [{ username: 'nobody' }, 'authentication failed'],
      [{ pathname: '/none' }, 'does not exist'],
    ]) {
      const DATABASE_URL = Object.assign(new URL(env.DATABASE_URL), wrong).href;
      await expect(startServerOn({ ...env, DATABASE_URL })).rejects.toThrow(message);
    }
  });

  test('a pooler that is full is an outage', async () => {
    const { env } = await pooled({ max_client_conn: 1 });
    await connectTo(env.DATABASE_URL);
    const refusal = await connectTo(env.DATABASE_URL).catch((error) => error);
    expect([refusal.code, isOutage(refusal)]).toEqual(['08P01', true]);
  });

  test('while the database behind it is away, a server starts and takes leads', async () => {
    const direct = await scratchEnv('postgres');
    const relay = await startRelay(direct.DATABASE_URL);
    const { url } = await startPgbouncer(relay.url, { server_login_retry: 1 });
    relay.down();
    const server = await startServerOn({ ...direct, DATABASE_URL: url, SPOOL_DIR: scratchFolder() });
    const { id } = await postLead(server.url, demoRequest());

    relay.up();
    const store = await storeAt(direct);
    await eventually(async () => expect(await allLeads(store)).toMatchObject([{ id }]));
  });

  test('a statement that takes too long is cancelled, with the pooler and without', async () => {
    const { env, direct, certificate } = await pooled({ client_tls_sslmode: 'require' });
    const DATABASE_URL = `${env.DATABASE_URL}?sslmode=verify-full&sslrootcert=${certificate}`;
    const stores = [await storeAt({ ...env, DATABASE_URL }), await storeAt(direct)];
    const endings = await Promise.allSettled(stores.map(({ db }) => sql`select pg_sleep(120)`.execute(db)));
    expect(endings.map(({ reason }) => reason.code)).toEqual(['57014', '57014']);
  });

  test.for(['require', 'prefer', 'verify-ca', 'verify-full'])('sslmode=%s checks the certificate', async (mode) => {
    const { env, certificate } = await pooled();
    const list = (query) => runCli(['users', 'list'], { ...env, DATABASE_URL: `${env.DATABASE_URL}?${query}` });

    expect(await list(`sslmode=${mode}`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/self.signed certificate.*sslrootcert/),
    });
    // pg warns here of any mode whose meaning its next version changes.
    expect(await list(`sslmode=${mode}&sslrootcert=${certificate}`)).toMatchObject({ code: 0, stderr: '' });
  });

  test('the check can be turned off by name', async () => {
    const { env } = await pooled({ client_tls_sslmode: 'require' });
    const store = await storeAt({ ...env, DATABASE_URL: `${env.DATABASE_URL}?sslmode=require&uselibpqcompat=true` });
    expect(await allLeads(store)).toEqual([]);
  });
});
