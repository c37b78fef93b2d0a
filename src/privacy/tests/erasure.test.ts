import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { askDesk, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { sendLeads } from '../../../test/support/load';
import { runCli } from '../../../test/support/processes';
import { sampleLead, storeSampleLeads } from '../../../test/support/sample-leads';
import { allLeads, eventually, spoolEmptied, startTestServer, startTestZoho } from '../../../test/support/server';
import { onEachDatabase, onPostgres, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { countSubscribers } from '../../audience/queries/subscribers';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { queueVisitorMail } from '../../delivery/queries/visitor-mail';
import { insertLeads } from '../../leads/queries/insert';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';
import { removePerson } from '../../team/people';
import { commandLine } from '../../team/queries/audit';
import { erasePerson, finishErasures, finishErasuresAfterMs, summarisePersonalData } from '../erase';
import { exportPerson } from '../export-person';
import { unscrubbedErasures } from '../queries/erasures';

/** The files of the live database, as text. PostgreSQL's write-ahead log is not among them. */
async function rawFiles({ engine, db }, env) {
  // Another process reads the files, because closing one here would release this process's locks on it.
  if (engine === 'sqlite') return execSync('cat leads.db*', { cwd: env.DATA_DIR, encoding: 'latin1', maxBuffer: 1e8 });
  await sql`checkpoint`.execute(db);
  const { rows } = await sql`
    select pg_read_binary_file(pg_relation_filepath(oid)) as bytes from pg_class
    where relkind in ('r', 'i', 't') and not relisshared`.execute(db);
  return rows.map(({ bytes }) => bytes.toString('latin1')).join();
}

/** Other tests share the cluster, and an erasure waits for their transactions too. */
const erase = (store, email, env, timeoutMs = 40_000) =>
  erasePerson(store, email, { dataDir: env.DATA_DIR }, timeoutMs);

onEachDatabase((engine) => {
  test('`leads erase` removes every spelling of a person from the files of a running server', async () => {
    const zoho = await startTestZoho();
    zoho.replyAlways({ status: 503, body: 'Cannot take zephyrine now' });
    const server = await startTestServer(zoho.env, engine);
    const resume = new File([`%PDF-1.4\n${'Zephyrine '.repeat(5000)}`], 'Zephyrine.pdf');
    const other = await postLead(server.url, demoRequest());
    for (const sent of [
      demoRequest({ email: "Zephyrine.D'Souza@bücher.example", firstName: 'Zephyrine' }),
      demoRequest({ email: 'zephyrine.d’souza@xn--bcher-kva.example', leaveEmpty: 'x' }),
      application(resume, { email: "ZEPHYRINE.D'SOUZA@BÜCHER.EXAMPLE" }),
      { form: 'subscribe', email: "zephyrine.d'souza@bücher.example" },
    ]) {
      expect((await postLead(server.url, sent)).status).toBe(201);
    }
    await eventually(() => expect(zoho.received.length).toBeGreaterThanOrEqual(4));
    await queueVisitorMail(server.store.db, [{ lead: (await server.leads())[1], kind: 'acknowledgement' }]);
    await sql`analyze`.execute(server.store.db);
    expect(/zephyrine/i.test(await rawFiles(server.store, server.env))).toBe(true);
    const command = ['leads', 'erase', '--email', " Z <zephyrine.d'souza@Bücher.example> "];

    const asked = await runCli(command, server.env);
    expect(asked).toMatchObject({ code: 1, stderr: expect.stringContaining('4 submissions, 1 resume and 1 subscr') });
    expect(await server.leads()).toHaveLength(5);
    const { code, stdout } = await runCli([...command, '--yes'], server.env);

    expect(code).toBe(0);
    for (const step of [/Zoho CRM/, /mail provider/, /Backups/, /expires by \d{4}-.*Kolkata/])
      expect(stdout).toMatch(step);
    expect(await server.leads()).toMatchObject([{ id: other.id, deliveries: [{ destination: 'zoho' }] }]);
    expect(/zephyrine/i.test(await rawFiles(server.store, server.env))).toBe(false);
    expect((await postLead(server.url, demoRequest())).status).toBe(201);
  });

  test('a corrected lead goes with its mistyped original, for good, and a stranger at that address keeps theirs', async () => {
    const server = await startTestServer({}, engine);
    const { url, env, store, leads } = server;
    const [email, typo] = ['zephyrine@example.com', 'zephyrin@example.com'];
    for (const first of [demoRequest({ message: 'Quixotic plans' }), { form: 'subscribe' }]) {
      const submissionId = crypto.randomUUID();
      for (const typed of [typo, 'zephyrine@example.co', email])
        await postLead(url, { ...first, submissionId, email: typed });
    }
    const stranger = await postLead(url, demoRequest({ email: typo }));
    const file = join(scratchFolder(), 'backup.db');
    await backUp(loadSettings(env), file);
    const exportOf = async (address) =>
      JSON.parse(
        strFromU8(unzipSync(await buffer((await exportPerson(store, commandLine, address)).zip))['leads.json']),
      );
    expect(await exportOf(email)).toHaveLength(6);
    expect((await exportOf(typo)).map(({ fields }) => fields.email)).toEqual([typo, typo, typo]);
    const asked = await runCli(['leads', 'erase', '--email', email], env);
    expect(asked.stderr).toMatch(/6 submissions and 3 subscriptions.*zephyrin@example.com and zephyrine@example.co\./s);

    expect(await erase(store, email, env)).toMatchObject({ leads: 6, subscriptions: 3 });
    expect(/zephyrine|quixotic/i.test(await rawFiles(store, env))).toBe(false);
    expect(await restore(store, file)).toMatchObject({ leads: 0, erased: 6 });
    expect([await leads(), await countSubscribers(store.db, {})]).toMatchObject([[{ id: stranger.id }], 0]);
  });

  test('restoring a newer backup applies its erasures to the leads restored from an older one', async () => {
    const { url, env, store } = await startTestServer({}, engine);
    const email = 'zephyrine@example.com';
    for (const sent of [demoRequest({ email }), { form: 'subscribe', email }]) await postLead(url, sent);
    const other = await postLead(url, demoRequest());
    const [older, newer] = ['older.db', 'newer.db'].map((name) => join(scratchFolder(), name));
    await backUp(loadSettings(env), older);
    await erase(store, email, env);
    await backUp(loadSettings(env), newer);

    const fresh = await storeAt(await scratchEnv(engine));
    for (const file of [older, newer]) await restore(fresh, file);
    expect([await allLeads(fresh), await countSubscribers(fresh.db, {})]).toMatchObject([[{ id: other.id }], 0]);
    expect(await unscrubbedErasures(fresh.db)).not.toEqual([]);
  });

  test('versions are found from either end, in the spool, and across one that was purged', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const submissionId = crypto.randomUUID();
    const [first, last, spooled] = await Promise.all(
      ['a@example.com', 'c@example.com', 'd@example.com'].map((email) => newLead(demoRequest({ submissionId, email }))),
    );
    await insertLeads(store.db, [first, { ...last, source: { corrects: crypto.randomUUID() } }]);
    await store.spool.add(spooled);

    for (const email of ['a@example.com', 'd@example.com'])
      expect((await summarisePersonalData(store, email)).leads).toBe(3);
    await erase(store, 'a@example.com', env);
    expect([await allLeads(store), await store.spool.list()]).toEqual([[], []]);
  });

  test('a colleague’s name is reported and exported, and can be erased once they are removed', async () => {
    const server = await startTestServer({}, engine);
    const { id, email } = await signInAs(server, ['sales'], 'zephyrine');
    const holdings = () => deskApi(server, `holdings?email=${email.toUpperCase()}`);
    expect(await holdings()).toMatchObject({ colleague: 'current', leads: 0 });
    await removePerson(server.store, commandLine, id);
    expect(await holdings()).toMatchObject({ colleague: 'former' });
    const { bytes } = await askDesk(server, `/api/person?email=${email}`, signedIn(server));
    expect(JSON.parse(strFromU8(unzipSync(bytes)['team.json']))).toMatchObject([
      { email, actions: [{ action: 'signed-in' }] },
    ]);
    expect((await runCli(['leads', 'erase', '--email', email], server.env)).stderr).toContain(
      'would erase a former colleague',
    );

    expect(await erase(server.store, email, server.env)).toMatchObject({ colleague: 'former' });
    expect(await holdings()).toMatchObject({ colleague: null });
    expect(/zephyrine/i.test(await rawFiles(server.store, server.env))).toBe(false);
  });

  test('no copy is left where the database moved rows between pages', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const leads = Array.from({ length: 600 }, (_, index) => sampleLead((index * 7919) % 600));
    for (const lead of leads.filter((_, index) => index % 3 === 0)) lead.fields.email = 'sample.3x@example.com';
    await insertLeads(store.db, leads);
    await store.db.updateTable('leads').set({ answered_at: null }).execute();

    expect(await erase(store, 'sample.3x@example.com', env)).toMatchObject({ leads: 200 });

    expect((await rawFiles(store, env)).includes('sample.3x')).toBe(false);
  });

  test('a reader that still sees the rows is reported, and the server finishes the work later', async () => {
    const env = await scratchEnv(engine);
    const [store, reader] = [await storeAt(env), await storeAt(env)];
    await insertLeads(store.db, [sampleLead(7)]);

    await reader.db.connection().execute(async (backup) => {
      await sql.raw(engine === 'sqlite' ? 'begin' : 'begin isolation level repeatable read').execute(backup);
      await backup.selectFrom('leads').select('id').execute();
      const erasure = await erase(store, 'sample.7@example.com', env, 200).finally(() => sql`commit`.execute(backup));
      expect(erasure).toMatchObject({ leads: 1, unscrubbed: expect.stringContaining('still reading') });
    });

    const finish = () => finishErasures(store, { dataDir: env.DATA_DIR });
    expect(await finish()).toBe(false);
    await store.db
      .updateTable('erasures')
      .set({ erased_at: timestamp(-finishErasuresAfterMs - 1) })
      .execute();
    expect((await rawFiles(store, env)).includes('sample.7@')).toBe(true);

    expect(await finish()).toBe(true);
    expect((await rawFiles(store, env)).includes('sample.7@')).toBe(false);
    expect(await store.db.selectFrom('erasures').select('scrubbed').execute()).toEqual([{ scrubbed: 1 }]);
  });

  test('erasures at the same moment, under a stream of leads, leave no trace and refuse nobody', async () => {
    const { url, env, store, leads } = await startTestServer({}, engine);
    // Enough leads for the rewrite to grow the WAL past the size at which the server's commits checkpoint it.
    await storeSampleLeads(store, 4000);
    const load = sendLeads([url]);
    await eventually(() => expect(load.acknowledged).not.toEqual([]));

    const people = ['sample.7@example.com', 'sample.2007@example.com'];
    const erasures = await Promise.all(people.map((email) => erase(store, email, env)));
    await load.stop();

    for (const { leads, unscrubbed } of erasures) expect([leads, unscrubbed]).toEqual([1, undefined]);
    expect(load.refused).toEqual([]);
    const files = await rawFiles(store, env);
    expect(people.filter((email) => files.includes(email))).toEqual([]);
    await eventually(async () => expect(await leads()).toHaveLength(3998 + load.acknowledged.length));
  });

  test('a lead that is still in the spool is counted and erased', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const email = 'zephyrine@example.com';
    const [theirs, other] = [await newLead(application(new File(['%PDF-1.4'], 'cv.pdf'), { email })), await newLead()];
    for (const lead of [theirs, other]) await store.spool.add(lead);

    const held = { leads: 1, resumes: 1, subscriptions: 0, destinations: [] };
    expect([await summarisePersonalData(store, email), await erase(store, email, env)]).toMatchObject([held, held]);

    expect(await store.spool.list()).toMatchObject([{ id: other.id }]);
    expect((await rawFiles(store, env)).includes(email)).toBe(false);
  });

  test("a lead from before the erasure in another instance's spool is dropped, and a later one is kept", async () => {
    const { url, env, store, leads } = await startTestServer({ SPOOL_DIR: scratchFolder() }, engine);
    const email = 'zephyrine@example.com';
    await erase(await storeAt({ ...env, SPOOL_DIR: scratchFolder() }), email, env);

    await store.spool.add({ ...(await newLead(demoRequest({ email }))), receivedAt: timestamp(-60_000) });
    await spoolEmptied(store);
    const { id } = await postLead(url, demoRequest({ email }));

    await eventually(async () => expect(await leads()).toMatchObject([{ id }]));
  });

  test('the copy that an interrupted restore of version 1 left behind is deleted too', async () => {
    const env = await scratchEnv(engine);
    const copy = join(env.DATA_DIR, '.xdr-site-Ab3xYz');
    mkdirSync(copy);
    writeFileSync(join(copy, 'leads.db'), 'sample.7@example.com');

    await erase(await storeAt(env), 'sample.7@example.com', env);

    expect(existsSync(copy)).toBe(false);
  });
});

onPostgres(() => {
  test('a role that may delete but does not own the tables is told that the files were not rewritten', async () => {
    const env = await scratchEnv('postgres');
    const { db } = await storeAt(env);
    await insertLeads(db, [sampleLead(7)]);
    const url = new URL(env.DATABASE_URL);
    url.username = `guest_${url.pathname.slice(1)}`;
    url.password = 'guest';
    const role = sql.id(url.username);
    await sql`create role ${role} login password 'guest'; grant all on all tables in schema public to ${role}`.execute(
      db,
    );
    onTestFinished(() => sql`drop owned by ${role}; drop role ${role}`.execute(db));

    const erasure = await erase(await storeAt({ ...env, DATABASE_URL: url.href }), 'sample.7@example.com', env);

    expect(erasure).toMatchObject({ leads: 1, unscrubbed: expect.stringContaining('does not own the table leads') });
  });
});

test('something that is not an address erases nobody', async () => {
  const { code, stderr } = await runCli(['leads', 'erase', '--email', '%', '--yes'], await scratchEnv());
  expect([code, stderr]).toEqual([1, expect.stringContaining('Give one whole address')]);
});
